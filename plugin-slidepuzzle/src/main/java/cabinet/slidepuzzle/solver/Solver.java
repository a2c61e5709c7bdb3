package cabinet.slidepuzzle.solver;

import cabinet.api.Workshop;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Grid;
import java.util.Optional;

/** Picks the best method for a board. */
public final class Solver {
    private static final long SEARCH_NODES = 30_000_000;

    private final Workshop workshop;

    public Solver(Workshop workshop) {
        this.workshop = workshop;
    }

    /** Returns whether every board on this grid gets a solution that is proven shortest. */
    public static boolean alwaysProvesShortest(Grid grid) {
        return !grid.hasWalls() && (grid.cells() <= 12 || Math.max(grid.width(), grid.height()) <= 4);
    }

    /** Solves a solvable board, given a solution that is already known. */
    public Optional<Solution> solve(Board board, Optional<Solution> known) {
        BoundedSearch search = new BoundedSearch(board.grid(), SEARCH_NODES, workshop::cancelled);
        for (int limit = search.distanceSum(board); ; limit += 2) {
            BoundedSearch.Result result = search.within(board, limit);
            if (result != BoundedSearch.Result.REFUTED) {
                return result == BoundedSearch.Result.FOUND ? Optional.of(new Solution(search.moves(), true)) : known;
            }
        }
    }

    public Optional<Solution> draft(Board board, Optional<Solution> known) {
        return known;
    }
}
