package cabinet.slidepuzzle.play;

import cabinet.api.Event;
import cabinet.api.Facts;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.solver.Solution;
import java.util.Optional;

/** What a mode adds to the sliding of tiles. */
public interface Goal {
    Board firstBoard();

    /** Returns whether pasted boards and moves are taken. */
    default boolean takesPastes() {
        return false;
    }

    /** Returns a solution that the mode knows without a search. */
    default Optional<Solution> knownSolution(Tray tray) {
        return Optional.empty();
    }

    /** Receives every answer of background work. */
    default void answered(Event answer) {}

    /** Hands out the rewards, in the tick of the last move. */
    default void solved(Tray tray, long millis) {}

    default void report(Facts facts) {}
}
