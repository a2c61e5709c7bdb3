package cabinet.host.session;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.host.records.Standing;
import cabinet.runtime.journal.Change;
import cabinet.runtime.journal.Entry;
import cabinet.runtime.journal.Header;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.run.Cue;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** One game's waiting run and records. On a full disk it holds writes back until there is room, as the real store does. */
final class FakeStore implements RunStore {
    private static final int MARGIN_TICKS = 2 * FakeGame.TICK_RATE;

    final List<Replay> records = new ArrayList<>();
    final List<Cue.Save> slot = new ArrayList<>();

    private final List<Replay> unwritten = new ArrayList<>();
    private Journal held;
    private boolean full;

    /** What a new process would find. */
    Journal saved;

    static FakeStore withRunOf(long ticks) {
        FakeStore store = new FakeStore();
        store.saved = new Journal(FakeGame.header(1));
        for (int i = 0; i < ticks; i++) {
            store.saved.add(Entry.press(0, FakeGame.STEP));
            store.saved.endTick();
        }
        return store;
    }

    void setFull(boolean now) {
        full = now;
        write();
    }

    private void write() {
        if (!full) {
            for (Replay replay : unwritten) {
                records.add(replay);
                saved = saved != null
                                && saved.header().seed() == replay.header().seed()
                        ? null
                        : saved;
            }
            unwritten.clear();
            if (held != null) {
                held.validate();
                saved = held.copy(held.header());
            }
        }
    }

    @Override
    public boolean isExact() {
        return true;
    }

    @Override
    public void begin(Journal journal) {
        assertThat(held).as("the run before has been let go").isNull();
        held = journal.copy(journal.header());
        write();
    }

    @Override
    public void append(Change change) {
        held.apply(change);
        write();
    }

    @Override
    public CompletableFuture<Standing> finish(Replay replay) {
        assertThat(held.ticks())
                .as("the whole run is saved first")
                .isEqualTo(replay.seal().ticks());
        unwritten.add(replay);
        held = null;
        write();
        return new CompletableFuture<>();
    }

    @Override
    public void saveSlot(Header run, Cue.Save save) {
        slot.add(save);
    }

    @Override
    public void leave() {
        held = null;
    }

    @Override
    public void discard() {
        held = null;
        saved = null;
    }

    @Override
    public void stepBack(long crashTick, long keptTicks) {
        held.truncate(Math.max(keptTicks, crashTick - MARGIN_TICKS));
        write();
        held = null;
    }
}
