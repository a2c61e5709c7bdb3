package cabinet.slidepuzzle.view;

import cabinet.api.Canvas;
import cabinet.slidepuzzle.rules.Grid;

/** The colours of tiles. */
final class Palette {
    static final int INK = 0xFF10131A;

    private static final int[] BRIGHT = {
        0xFFF4666E, 0xFFF7B845, 0xFF62D673, 0xFF5F92F8, 0xFFBE8AF5, 0xFF4FD3D6, 0xFFF58FC6, 0xFFC9DB5A
    };

    /** After Okabe and Ito, in an order that makes neighbours differ in lightness too. */
    private static final int[] COLOR_BLIND = {
        0xFFE8762A, 0xFF8CCDF2, 0xFFF0E442, 0xFF3D8FD6, 0xFFE6E9EF, 0xFFCC79A7, 0xFF3FC7A0
    };

    private static final int PLAIN = 0xFFC4CCDD;

    private Palette() {}

    /** Returns the colour of the tile whose home is the given cell. */
    static int tile(Canvas canvas, Grid grid, int home) {
        return switch (canvas.get(Look.TILES)) {
            case FRINGE -> band(canvas, fringe(grid, home));
            case ROWS -> band(canvas, grid.row(home));
            case PLAIN, PICTURE -> PLAIN;
        };
    }

    static int band(Canvas canvas, int band) {
        int[] colors = canvas.colorBlind() ? COLOR_BLIND : BRIGHT;
        return colors[band % colors.length];
    }

    /** On an oblong board, single rows or columns come off first, until a square is left. */
    private static int fringe(Grid grid, int cell) {
        int extraColumns = Math.max(0, grid.width() - grid.height());
        int extraRows = Math.max(0, grid.height() - grid.width());
        return Math.min(grid.column(cell) - extraColumns, grid.row(cell) - extraRows) + extraColumns + extraRows;
    }
}
