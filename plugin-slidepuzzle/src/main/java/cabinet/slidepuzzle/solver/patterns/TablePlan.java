package cabinet.slidepuzzle.solver.patterns;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Which tables to build for one size of board, no wider than it is high.
 *
 * @param partitions ways to split the tiles into at most three patterns, each drawn as the solved board with a letter
 *     from a to c for each tile's pattern; the estimate is the highest of their sums
 * @param duplicateDepth the length up to which equivalent sequences of moves are told apart
 */
public record TablePlan(int width, int height, List<String> partitions, int duplicateDepth) {
    public static final int MAX_CELLS = 16;

    static final int PATTERNS = 3;

    /** For hard 4 x 4 boards, and for long lists of them. */
    public static final TablePlan LARGE = new TablePlan(4, 4, List.of("aaac aaaa bbbb bbb"), 12);

    private static final TablePlan SMALL_SQUARE = new TablePlan(4, 4, List.of("accc aabb aabb abb"), 10);

    /** Returns a plan that builds in a moment. */
    public static TablePlan small(int width, int height) {
        if (width == 4) {
            return SMALL_SQUARE;
        }
        return new TablePlan(width, height, List.of("aaaaaabbbbbbccc".substring(0, width * height - 1)), 10);
    }

    /** Returns the home cells of a partition's pattern, as a bit mask, which may be empty. */
    int homeCells(int partition, int pattern) {
        String letters = partitions.get(partition).replace(" ", "");
        return IntStream.range(0, letters.length())
                .filter(cell -> letters.charAt(cell) == 'a' + pattern)
                .map(cell -> 1 << cell)
                .sum();
    }

    /** Returns a file name that differs for every plan whose tables differ. */
    String fileName() {
        return width + "x" + height + "-" + String.join("-", partitions).replace(" ", "") + ".tables";
    }
}
