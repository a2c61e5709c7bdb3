package cabinet.slidepuzzle.solver.patterns;

import cabinet.api.Workshop;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Grid;
import cabinet.slidepuzzle.rules.Moves;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Solves boards with the small tables while that is cheaper than making the large ones, and with the large ones from then
 * on. One instance serves one question or one list of boards; the tables outlive it in the workshop.
 */
public final class ShortestSolver {
    /** About half of what it costs to build the large tables, and more than nearly every shuffle needs. */
    private static final long NODES_BEFORE_BUILDING = 20_000_000;

    /** About what it costs to read them from the cache. */
    private static final long NODES_BEFORE_READING = 1_000_000;

    private final Workshop workshop;
    private final Shelf shelf;
    private long nodesOnSmallTables;

    public ShortestSolver(Workshop workshop) {
        this.workshop = workshop;
        shelf = workshop.keep(Shelf.class, Shelf::new);
    }

    public static boolean accepts(Grid grid) {
        return !grid.hasWalls() && grid.cells() <= TablePlan.MAX_CELLS;
    }

    /** Returns the first in {@code UDLR} order of the shortest solutions, or nothing if the search hit its limit. */
    public Optional<String> solve(Board board, long nodeLimit) {
        Grid grid = board.grid();
        if (grid.width() > grid.height()) {
            return solve(transposed(board), nodeLimit).map(Moves::transposed);
        }
        TablePlan small = TablePlan.small(grid.width(), grid.height());
        if (grid.width() < 4) {
            return search(small, board, nodeLimit).moves();
        }
        if (!shelf.holds(TablePlan.LARGE)) {
            long allowance = Tables.areCached(TablePlan.LARGE, workshop) ? NODES_BEFORE_READING : NODES_BEFORE_BUILDING;
            PatternSearch.Result result = search(small, board, Math.min(nodeLimit, allowance - nodesOnSmallTables));
            nodesOnSmallTables += result.nodes();
            if (result.moves().isPresent() || nodeLimit <= allowance || workshop.cancelled()) {
                return result.moves();
            }
        }
        return search(TablePlan.LARGE, board, nodeLimit).moves();
    }

    private PatternSearch.Result search(TablePlan plan, Board board, long nodeLimit) {
        return shelf.search(plan, workshop).solve(board, nodeLimit, workshop::cancelled);
    }

    private static Board transposed(Board board) {
        Grid grid = board.grid();
        Grid mirror = Grid.open(grid.height(), grid.width());
        int[] tiles = new int[grid.cells()];
        for (int cell = 0; cell < tiles.length; cell++) {
            int home = grid.home(board.at(cell));
            tiles[mirror.cell(grid.row(cell), grid.column(cell))] =
                    (mirror.cell(grid.row(home), grid.column(home)) + 1) % tiles.length;
        }
        return Board.of(mirror, tiles);
    }

    /** Each plan has a lock of its own, so a quick question never waits for the large tables. */
    private static final class Shelf {
        private final Map<TablePlan, Object> locks = new ConcurrentHashMap<>();
        private final Map<TablePlan, PatternSearch> searches = new ConcurrentHashMap<>();

        boolean holds(TablePlan plan) {
            return searches.containsKey(plan);
        }

        PatternSearch search(TablePlan plan, Workshop workshop) {
            synchronized (locks.computeIfAbsent(plan, key -> new Object())) {
                PatternSearch search = searches.get(plan);
                if (search == null) {
                    search = new PatternSearch(Tables.obtain(plan, workshop));
                    searches.put(plan, search);
                }
                return search;
            }
        }
    }
}
