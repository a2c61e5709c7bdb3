package cabinet.runtime.run;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Listing;
import cabinet.runtime.catalog.Declarations;
import cabinet.runtime.catalog.RunPlan;
import cabinet.runtime.journal.Entry;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.journal.JournalFile;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.journal.ReplayException;
import cabinet.runtime.run.Tally.Move;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Runs of {@link Tally}. */
abstract class RunFixture {
    LoadedGame game;

    @BeforeEach
    void load(@TempDir Path cache) {
        Tally.work = workshop -> "42";
        Tally.drift = 0;
        Declarations catalog = new Declarations();
        Listing listing = catalog.add("tally", "Tally", Tally.class).option(Tally.BONUS);
        for (Move move : Move.values()) {
            listing.action(move, move.name());
        }
        game = new LoadedGame(catalog.games().get(0), cache, new CallTracker());
    }

    RunPlan plan() {
        return new RunPlan(game.info(), null, null);
    }

    Run start(boolean headless) {
        return new Run(game, new Journal(plan().header(7, "", 0, Map.of())), headless);
    }

    /** Runs one tick with a tap in it. */
    static void tap(Run run, Move move) {
        run.play(1, List.of(Entry.press(0, move.ordinal()), Entry.release(0, move.ordinal())));
    }

    static void idle(Run run, long ticks) {
        run.play(ticks, List.of());
    }

    static Object fact(Run run, String id) {
        return run.facts().stream()
                .filter(fact -> fact.id().equals(id))
                .findFirst()
                .orElseThrow()
                .value();
    }

    /** A new run at tick 0 of this one's replay, by way of its file. */
    Run viewerOf(Run run) throws ReplayException {
        byte[] file = JournalFile.sealed(new Replay(run.journal(), run.state()));
        return new Run(game, JournalFile.readSealed(file).journal(), false);
    }

    void assertReplays(Run run) throws ReplayException {
        Run viewer = viewerOf(run);
        viewer.seek(Long.MAX_VALUE);
        assertThat(viewer.divergedAt()).isEqualTo(-1);
        assertThat(viewer.state()).isEqualTo(run.state());
    }
}
