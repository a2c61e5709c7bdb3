package cabinet.slidepuzzle.solver;

/**
 * A way to solve a board.
 *
 * @param moves plain letters
 * @param shortest whether it is proven that there is no shorter way
 */
public record Solution(String moves, boolean shortest) {
    public int length() {
        return moves.length();
    }
}
