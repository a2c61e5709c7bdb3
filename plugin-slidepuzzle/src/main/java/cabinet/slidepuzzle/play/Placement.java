package cabinet.slidepuzzle.play;

import cabinet.slidepuzzle.rules.Grid;

/**
 * Where a grid lies in the picture, in logical units. The pointer and the drawing both go by it.
 *
 * @param pitch the distance from one cell to the next
 */
public record Placement(Grid grid, double left, double top, double pitch) {
    public static final int CENTER_X = 640;
    public static final int CENTER_Y = 336;
    public static final int MAX_WIDTH = 640;
    public static final int MAX_HEIGHT = 600;

    private static final int USUAL_HEIGHT = 560;
    private static final int SIDE_MARGIN = 52;
    private static final int MAX_PITCH = 168;

    /** Makes the grid as large as fits, with cells on whole units so that their edges are sharp. */
    public static Placement of(Grid grid) {
        int height = grid.height() > 8 ? MAX_HEIGHT : USUAL_HEIGHT;
        int pitch = Math.min(MAX_PITCH, Math.min(MAX_WIDTH / grid.width(), height / grid.height())) & ~1;
        return new Placement(
                grid, CENTER_X - pitch * grid.width() / 2.0, CENTER_Y - pitch * grid.height() / 2.0, pitch);
    }

    public double width() {
        return pitch * grid.width();
    }

    public double height() {
        return pitch * grid.height();
    }

    /** Returns how far from the middle the figures and buttons on either side begin. */
    public double sideDistance() {
        return Math.max(USUAL_HEIGHT, width()) / 2 + SIDE_MARGIN;
    }

    /** Returns the left edge of a cell. */
    public double x(int cell) {
        return left + pitch * grid.column(cell);
    }

    /** Returns the top edge of a cell. */
    public double y(int cell) {
        return top + pitch * grid.row(cell);
    }
}
