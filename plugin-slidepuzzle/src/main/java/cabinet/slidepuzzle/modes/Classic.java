package cabinet.slidepuzzle.modes;

import cabinet.api.Effects;
import cabinet.api.Event;
import cabinet.api.Facts;
import cabinet.api.Setup;
import cabinet.slidepuzzle.play.Goal;
import cabinet.slidepuzzle.play.Handling;
import cabinet.slidepuzzle.play.Tray;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.solver.Solution;
import cabinet.slidepuzzle.solver.Solver;
import java.util.Optional;
import java.util.OptionalInt;

/** A fair shuffle against the clock. */
public final class Classic implements Goal {
    public static final String ID = "classic";

    /** The topic on which the shortest length is asked for. */
    public static final String SHORTEST_TOPIC = "shortest";

    private static final double SECONDS_TO_NEXT_BOARD = 4;

    private final Effects effects;
    private final Board board;
    private final boolean advance;
    private final String timesKey;
    private final RecentTimes times;
    private OptionalInt shortest = OptionalInt.empty();

    public Classic(Setup setup, Effects effects) {
        this.effects = effects;
        board = BoardSize.scramble(setup);
        advance = setup.get(Handling.ADVANCE);
        timesKey = "times-" + board.grid().width() + "x" + board.grid().height();
        times = RecentTimes.read(setup.remembered(timesKey));
    }

    @Override
    public Board firstBoard() {
        return board;
    }

    @Override
    public void solved(Tray tray, long millis) {
        effects.rememberUnassisted(timesKey, times.with(millis).written());
        if (advance) {
            effects.continueAfter(SECONDS_TO_NEXT_BOARD);
        }
        if (findsShortest()) {
            Board start = board;
            effects.ask(
                    SHORTEST_TOPIC,
                    workshop -> new Solver(workshop)
                            .solve(start, Optional.empty())
                            .map(Solution::moves)
                            .orElse(""));
        }
    }

    @Override
    public void answered(Event answer) {
        if (answer.isAnswer(SHORTEST_TOPIC) && !answer.text().isEmpty()) {
            shortest = OptionalInt.of(answer.text().length());
        }
    }

    @Override
    public void report(Facts facts) {
        shortest.ifPresent(length -> facts.put("shortest", length).label("Shortest possible"));
    }

    /** Returns whether the shortest length will be known after the solve. */
    public boolean findsShortest() {
        return Solver.alwaysProvesShortest(board.grid());
    }

    public OptionalInt shortest() {
        return shortest;
    }

    /** Returns the solves before this one. */
    public RecentTimes times() {
        return times;
    }
}
