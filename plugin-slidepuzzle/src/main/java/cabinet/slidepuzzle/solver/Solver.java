package cabinet.slidepuzzle.solver;

import cabinet.api.Workshop;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Grid;
import cabinet.slidepuzzle.solver.patterns.ShortestSolver;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Picks the best method for a board. All boards given to it must be solvable. */
public final class Solver {
    /** The effort spent on a proof where none is promised: each takes a second or so. */
    private static final long PATTERN_NODES = 40_000_000;

    private static final long PLAIN_NODES = 40_000_000;

    /** From this far, a proof comes at once, for a board that was only pushed about, or never. */
    private static final int HOPELESS_DISTANCE = 64;

    private static final long HOPELESS_NODES = 1_000_000;

    private final Workshop workshop;
    private final ShortestSolver patterns;

    public Solver(Workshop workshop) {
        this.workshop = workshop;
        patterns = new ShortestSolver(workshop);
    }

    /** Returns whether every board on this grid gets a solution that is proven shortest. */
    public static boolean alwaysProvesShortest(Grid grid) {
        return !grid.hasWalls() && (grid.cells() <= 12 || Math.max(grid.width(), grid.height()) <= 4);
    }

    /**
     * Returns the best solution within reach, which is no longer than one already known. There is none only for a maze
     * too tangled for a bounded search, or once the work is cancelled.
     */
    public Optional<Solution> solve(Board board, Optional<Solution> known) {
        if (known.filter(Solution::shortest).isPresent()) {
            return known;
        }
        try {
            Grid grid = board.grid();
            if (ShortestSolver.accepts(grid)) {
                Optional<String> moves =
                        patterns.solve(board, alwaysProvesShortest(grid) ? Long.MAX_VALUE : PATTERN_NODES);
                return moves.map(Solution::proven).or(() -> improve(board, known));
            }
            return search(board, known);
        } catch (CancellationException unwanted) {
            return known;
        }
    }

    /** Returns some solution in a moment, without trying for the shortest. */
    public Optional<Solution> draft(Board board, Optional<Solution> known) {
        try {
            return Solution.shorter(
                    known, new Reduction(board, this::solveCore).solve().map(Solution::bound));
        } catch (CancellationException unwanted) {
            return known;
        }
    }

    private Optional<Solution> search(Board board, Optional<Solution> known) {
        int distance = new BoundedSearch(board.grid(), 0, workshop::cancelled).distanceSum(board);
        BoundedSearch search = new BoundedSearch(
                board.grid(), distance > HOPELESS_DISTANCE ? HOPELESS_NODES : PLAIN_NODES, workshop::cancelled);
        int atLeast = distance;
        for (; atLeast < known.map(Solution::length).orElse(Integer.MAX_VALUE); atLeast += 2) {
            BoundedSearch.Result result = search.within(board, atLeast);
            if (result == BoundedSearch.Result.FOUND) {
                return Optional.of(Solution.proven(search.moves()));
            }
            if (result == BoundedSearch.Result.GAVE_UP) {
                int lowerBound = atLeast;
                return improve(board, known).map(best -> new Solution(best.moves(), best.length() <= lowerBound));
            }
        }
        return known.map(solution -> Solution.proven(solution.moves()));
    }

    private Optional<Solution> improve(Board board, Optional<Solution> known) {
        Optional<Solution> quick = draft(board, known);
        int toBeat = quick.map(Solution::length).orElse(Integer.MAX_VALUE);
        return Solution.shorter(
                quick, BeamSearch.solve(board, toBeat, workshop::cancelled).map(Solution::bound));
    }

    private Optional<String> solveCore(Board core) {
        return ShortestSolver.accepts(core.grid())
                ? patterns.solve(core, Long.MAX_VALUE)
                : BeamSearch.solve(core, Integer.MAX_VALUE, workshop::cancelled);
    }
}
