package cabinet.benchmarks.slidepuzzle;

import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.BoardText;
import cabinet.slidepuzzle.solver.patterns.PatternSearch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A board whose shortest length has been published. */
record KnownBoard(String id, Board board, int length) {
    /**
     * Reads lines of {@code ID<tab>BOARD<tab>LENGTH} from the file that the arguments name, or else from the shared data
     * beside the checkout. Without either it says so and returns no boards.
     */
    static List<KnownBoard> read(String[] arguments, String sharedName) throws IOException {
        Path shared = Path.of(System.getProperty("cabinet.checkout", "."), "..", "shared", "data", sharedName);
        if (arguments.length == 0 && !Files.exists(shared)) {
            System.out.println(
                    "Skipped: name a file of ID<tab>BOARD<tab>LENGTH lines, such as " + sharedName + ", after --");
            return List.of();
        }
        Path file = arguments.length == 0 ? shared : Path.of(arguments[0]);
        return Files.readAllLines(file).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split("\t", -1))
                .map(cells -> new KnownBoard(cells[0], BoardText.read(cells[1]), Integer.parseInt(cells[2].strip())))
                .toList();
    }

    /** Solves the board, throws unless the moves solve it at the published length, and returns the nodes generated. */
    long solveWith(PatternSearch search) {
        PatternSearch.Result result = search.solve(board, Long.MAX_VALUE, () -> false);
        String moves = result.moves().orElseThrow();
        if (moves.length() != length || !board.after(moves).isSolved()) {
            throw new IllegalStateException("Board " + id + " needs " + length + " moves, but got " + moves);
        }
        return result.nodes();
    }
}
