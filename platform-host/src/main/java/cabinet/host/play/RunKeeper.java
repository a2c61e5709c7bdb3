package cabinet.host.play;

import cabinet.host.plugins.InstalledGame;
import cabinet.host.records.Standing;
import cabinet.host.saves.Store;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.journal.Replay;
import java.util.concurrent.CompletableFuture;

/** Keeps one run in the store: unfinished while it lasts, and then as a replay with its record. */
public final class RunKeeper {
    private static final long SAVE_EVERY_NANOS = 400_000_000;

    /** A run left sooner than this, with no key pressed, is not worth offering again. */
    private static final long WORTH_KEEPING_MILLIS = 3_000;

    private final Store store;
    private final InstalledGame game;
    private final Journal journal;
    private final boolean resumable;
    private boolean begun;
    private boolean ended;
    private boolean touched;
    private long savedNanos;

    /** @param resumable false leaves the game's unfinished run as it is */
    public RunKeeper(Store store, InstalledGame game, Journal journal, boolean resumable) {
        this.store = store;
        this.game = game;
        this.journal = journal;
        this.resumable = resumable;
        this.touched = journal.ticks() > 0;
    }

    /** Call it once the game has started, so that one which refuses to costs the player no waiting run. */
    public void begin() {
        begun = true;
        store.jars().keep(game.jar(), game.jarHash());
        store.settings().setLastPlayed(id(), journal.header().mode());
        if (resumable) {
            journal.takeChange();
            store.unfinished().begin(journal);
        }
    }

    /** Notes that the player has done something in the run. */
    public void touch() {
        touched = true;
    }

    public void saveIfDue(long nanos) {
        if (nanos - savedNanos >= SAVE_EVERY_NANOS || savedNanos == 0) {
            savedNanos = nanos;
            save();
        }
    }

    public void save() {
        if (begun && resumable && !ended) {
            store.unfinished().append(id(), journal.takeChange());
        }
    }

    public CompletableFuture<Standing> finish(Replay replay) {
        save();
        ended = true;
        return store.finish(replay);
    }

    /** Leaves the run to be resumed. */
    public void leave() {
        if (begun && !touched && journal.header().millis(journal.ticks()) < WORTH_KEEPING_MILLIS) {
            discard();
        } else {
            end(() -> store.unfinished().leave(id()));
        }
    }

    public void discard() {
        end(() -> store.unfinished().discard(id()));
    }

    public void crashed(long tick) {
        end(() -> store.unfinished().crashed(id(), tick, 0));
    }

    private void end(Runnable how) {
        save();
        if (resumable && !ended) {
            how.run();
        }
        ended = true;
    }

    private String id() {
        return game.info().id();
    }
}
