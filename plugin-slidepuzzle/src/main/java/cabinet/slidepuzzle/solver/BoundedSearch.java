package cabinet.slidepuzzle.solver;

import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Direction;
import cabinet.slidepuzzle.rules.Grid;
import java.util.function.BooleanSupplier;

/**
 * Depth-first search on any grid, cut off by the sum of the tiles' distances from home around the walls. Its work is
 * bounded by a count of nodes and never by the clock, so it gives the same result on every machine.
 */
public final class BoundedSearch {
    /** What a search within a limit showed. */
    public enum Result {
        FOUND,
        REFUTED,
        GAVE_UP
    }

    private static final int NO_MOVE = -2;
    private static final int NODES_BETWEEN_CHECKS = 1 << 16;

    private final int cells;
    private final int[] sources;
    private final short[] distances;
    private final BooleanSupplier cancelled;
    private long nodesLeft;
    private int[] rows = new int[0];
    private final StringBuilder found = new StringBuilder();

    /** Prepares searches that together visit at most {@code nodes} positions. */
    public BoundedSearch(Grid grid, long nodes, BooleanSupplier cancelled) {
        this.cancelled = cancelled;
        cells = grid.cells();
        sources = grid.sourceTable();
        nodesLeft = nodes;
        distances = new short[(grid.tiles() + 1) * cells];
        for (int tile = 1; tile <= grid.tiles(); tile++) {
            int[] fromHome = grid.distancesFrom(grid.home(tile));
            for (int cell = 0; cell < cells; cell++) {
                distances[tile * cells + cell] = (short) fromHome[cell];
            }
        }
    }

    /** Returns the sum of the tiles' distances from home. No solution is shorter, and all have its parity. */
    public int distanceSum(Board board) {
        int sum = 0;
        for (int cell = 0; cell < cells; cell++) {
            sum += board.at(cell) > 0 ? distances[board.at(cell) * cells + cell] : 0;
        }
        return sum;
    }

    /** Looks for a solution of at most {@code limit} moves. */
    public Result within(Board board, int limit) {
        return within(board, limit, NO_MOVE);
    }

    /** Looks for a solution of at most {@code limit} moves that does not begin by taking {@code last} back. */
    public Result onwardWithin(Board board, int limit, Direction last) {
        return within(board, limit, last.ordinal());
    }

    private Result within(Board board, int limit, int lastMove) {
        found.setLength(0);
        if (--nodesLeft <= 0) {
            return Result.GAVE_UP;
        }
        int sum = distanceSum(board);
        if (sum > limit) {
            return Result.REFUTED;
        }
        rows = board.toArray();
        for (int cell = 0; cell < cells; cell++) {
            rows[cell] *= cells;
        }
        if (descend(board.blank(), lastMove, sum, limit)) {
            found.reverse();
            return Result.FOUND;
        }
        return nodesLeft > 0 ? Result.REFUTED : Result.GAVE_UP;
    }

    /** Returns the moves of the last search that ended as {@link Result#FOUND}. */
    public String moves() {
        return found.toString();
    }

    private boolean descend(int blank, int lastMove, int sum, int movesLeft) {
        if (sum == 0) {
            return true;
        }
        if (--nodesLeft % NODES_BETWEEN_CHECKS == 0 && cancelled.getAsBoolean()) {
            nodesLeft = 0;
        }
        for (int move = 0; move < 4 && nodesLeft > 0; move++) {
            int source = sources[4 * blank + move];
            if (source == Grid.NOWHERE || move == (lastMove ^ 1)) {
                continue;
            }
            int row = rows[source];
            int nextSum = sum + distances[row + blank] - distances[row + source];
            if (nextSum < movesLeft) {
                rows[blank] = row;
                if (descend(source, move, nextSum, movesLeft - 1)) {
                    found.append(Direction.ALL.get(move).letter());
                    return true;
                }
                rows[source] = row;
            }
        }
        return false;
    }
}
