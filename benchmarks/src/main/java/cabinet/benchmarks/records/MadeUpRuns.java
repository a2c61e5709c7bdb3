package cabinet.benchmarks.records;

import cabinet.api.Outcome;
import cabinet.api.Ranking;
import cabinet.runtime.journal.Entry;
import cabinet.runtime.journal.Fact;
import cabinet.runtime.journal.Header;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.journal.State;
import java.util.List;
import java.util.Map;

/** Runs that no game has played, for measuring and testing the store. */
public final class MadeUpRuns {
    public static final String GAME = "made-up";

    private MadeUpRuns() {}

    /** The run's number is also its seed, and its start in seconds since 1970. */
    public static Journal start(long number, String mode, int stage) {
        return new Journal(new Header(
                GAME,
                1,
                "",
                number * 1000,
                mode,
                Ranking.SHORTEST_TIME,
                stage,
                number,
                60,
                Map.of(),
                List.of(Map.of()),
                Map.of(),
                List.of("tap")));
    }

    /** Plays half a second more. */
    public static void play(Journal journal) {
        journal.add(Entry.press(0, 0));
        for (int tick = 0; tick < 30; tick++) {
            journal.endTick();
        }
    }

    /** It remembers its number under "last". */
    public static Replay finish(Journal journal, Outcome outcome, long score) {
        List<Fact> facts = List.of(new Fact("pieces", "Pieces", 101L), new Fact("pps", "Pieces a second", 2.5));
        Map<String, String> remembered =
                Map.of("last", Long.toString(journal.header().seed()));
        return new Replay(journal, new State(journal.ticks(), outcome, score, 2, false, 0, facts, remembered));
    }
}
