package cabinet.slidepuzzle.solver.patterns;

import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Grid;
import java.util.List;

/**
 * One estimate of a board's distance: the sum over a partition's patterns, for the board itself or for its mirror image
 * in the main diagonal, which is just as far from solved.
 *
 * <p>A search carries {@link #INTS} numbers for each view of a node: the sum, then each pattern's position, packed as its
 * covered cells, its order and the two low bits of its distance.
 */
final class View {
    static final int INTS = 1 + TablePlan.PATTERNS;
    static final int ORDER_SHIFT = 16;
    static final int ORDER_MASK = (1 << 14) - 1;
    static final int DISTANCE_SHIFT = 30;

    /** Where each cell of the board lies in this view. */
    final int[] cells = new int[TablePlan.MAX_CELLS];

    /** By tile: which of the view's numbers holds its pattern, and how that pattern's table is addressed. */
    final int[] places = new int[TablePlan.MAX_CELLS];

    final int[] firstBits = new int[TablePlan.MAX_CELLS];
    final int[] slotBits = new int[TablePlan.MAX_CELLS];
    private final List<PatternTable> tables;

    View(Grid grid, List<PatternTable> tables, boolean mirrored) {
        this.tables = tables;
        for (int cell = 0; cell < grid.cells(); cell++) {
            cells[cell] = mirrored ? grid.column(cell) * grid.width() + grid.row(cell) : cell;
        }
        for (int pattern = 0; pattern < tables.size(); pattern++) {
            PatternTable table = tables.get(pattern);
            for (int tile = 1; tile <= grid.tiles(); tile++) {
                if ((table.homeCells() >> cells[tile - 1] & 1) != 0) {
                    places[tile] = 1 + pattern;
                    firstBits[tile] = table.firstBit();
                    slotBits[tile] = table.slotBits();
                }
            }
        }
    }

    /** Writes this view's numbers for a board from scratch. */
    void describe(Board board, long[] bits, int[] node, int offset) {
        for (int pattern = 0; pattern < tables.size(); pattern++) {
            int[] order = new int[Integer.bitCount(tables.get(pattern).homeCells())];
            int covered = 0;
            for (int cell = 0; cell < board.grid().cells(); cell++) {
                int tile = board.at(cells[cell]);
                if (places[tile] == 1 + pattern) {
                    order[Integer.bitCount(covered)] = cells[tile - 1];
                    covered |= 1 << cell;
                }
            }
            int rank = PatternSpace.rank(order);
            int distance = tables.get(pattern).distance(bits, covered, cells[board.blank()], rank);
            node[offset] += distance;
            node[offset + 1 + pattern] = distance << DISTANCE_SHIFT | rank << ORDER_SHIFT | covered;
        }
    }
}
