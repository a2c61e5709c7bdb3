package cabinet.benchmarks.slidepuzzle;

import cabinet.slidepuzzle.solver.patterns.PatternSearch;
import cabinet.slidepuzzle.solver.patterns.TablePlan;
import cabinet.slidepuzzle.solver.patterns.Tables;
import java.io.IOException;
import java.util.List;

/** Solves the seventeen 4 x 4 boards that need 80 moves. Every solution is checked. */
public final class HardestBenchmark {
    private HardestBenchmark() {}

    /** Takes the file of boards as its one optional argument. */
    public static void main(String[] arguments) throws IOException {
        List<KnownBoard> boards = KnownBoard.read(arguments, "hardest80.tsv");
        if (boards.isEmpty()) {
            return;
        }
        try (ScratchWorkshop workshop = new ScratchWorkshop()) {
            PatternSearch search = new PatternSearch(Tables.obtain(TablePlan.LARGE, workshop));
            Stopwatch all = new Stopwatch();
            for (KnownBoard board : boards) {
                Stopwatch one = new Stopwatch();
                long nodes = board.solveWith(search);
                System.out.println(
                        "Board " + board.id() + ": " + board.length() + " moves, " + nodes + " nodes, " + one.lap());
            }
            System.out.println("All " + boards.size() + " at their published length in " + all.lap());
        }
    }
}
