package cabinet.slidepuzzle.solver;

import java.util.Optional;

/**
 * A way to solve a board.
 *
 * @param moves plain letters
 * @param shortest whether it is proven that there is no shorter way
 */
public record Solution(String moves, boolean shortest) {
    static Solution proven(String moves) {
        return new Solution(moves, true);
    }

    static Solution bound(String moves) {
        return new Solution(moves, false);
    }

    /** Returns the shorter of two solutions, or the first if they are level. */
    public static Optional<Solution> shorter(Optional<Solution> first, Optional<Solution> second) {
        return first.isEmpty()
                        || (second.isPresent()
                                && second.get().length() < first.get().length())
                ? second
                : first;
    }

    public int length() {
        return moves.length();
    }
}
