package cabinet.host.session;

import cabinet.host.plugins.InstalledGame;
import cabinet.host.records.Standing;
import cabinet.host.saves.KeptJars;
import cabinet.host.saves.SaveSlots;
import cabinet.host.saves.Store;
import cabinet.host.saves.UnfinishedRuns;
import cabinet.host.settings.Settings;
import cabinet.runtime.journal.Change;
import cabinet.runtime.journal.Header;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.run.Cue;
import jakarta.inject.Inject;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Keeps a run on disk: unfinished while it lasts, and then as a replay with its record. */
public final class SavedRun implements RunStore {
    private final Factory disk;
    private final InstalledGame game;
    private final boolean resumable;

    /** Makes the store of each run. */
    public record Factory(Store store, UnfinishedRuns unfinished, KeptJars jars, SaveSlots slots, Settings settings) {
        @Inject
        public Factory {}

        /** @param resumable false leaves the game's waiting run as it is */
        public RunStore of(InstalledGame game, boolean resumable) {
            return new SavedRun(this, game, resumable);
        }
    }

    private SavedRun(Factory disk, InstalledGame game, boolean resumable) {
        this.disk = disk;
        this.game = game;
        this.resumable = resumable;
    }

    @Override
    public boolean isExact() {
        return true;
    }

    @Override
    public void begin(Journal journal) {
        disk.jars.keep(game.jar(), game.jarHash());
        disk.settings.setLastPlayed(game.id(), journal.header().mode());
        ifResumable(runs -> runs.begin(journal));
        if (journal.header().slot() > 0) {
            disk.slots.check(journal.header());
        }
    }

    @Override
    public void saveSlot(Header run, Cue.Save save) {
        if (run.slot() > 0) {
            disk.slots.write(run, save);
        }
    }

    @Override
    public void append(Change change) {
        ifResumable(runs -> runs.append(game.id(), change));
    }

    @Override
    public CompletableFuture<Standing> finish(Replay replay) {
        return disk.store.finish(replay);
    }

    @Override
    public void leave() {
        ifResumable(runs -> runs.leave(game.id()));
    }

    @Override
    public void discard() {
        ifResumable(runs -> runs.discard(game.id()));
    }

    @Override
    public void stepBack(long crashTick, long keptTicks) {
        ifResumable(runs -> runs.crashed(game.id(), crashTick, keptTicks));
    }

    private void ifResumable(Consumer<UnfinishedRuns> change) {
        if (resumable) {
            change.accept(disk.unfinished);
        }
    }
}
