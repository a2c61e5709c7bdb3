package cabinet.runtime.collision;

import cabinet.api.Mask;
import cabinet.api.Shape;

/** Finds the cells of a placed mask that lie near a shape. Here the space around a mask is free. */
final class Cells {
    private Cells() {}

    static boolean filled(Mask mask, int column, int row) {
        return column >= 0 && column < mask.width() && row >= 0 && row < mask.height() && mask.get(column, row);
    }

    /** Returns, as bits, at least the columns within {@code reach} of an x. */
    static long columnsNear(Mask mask, double x, double reach) {
        double size = mask.columnX(1) - mask.columnX(0);
        int first = first(x - mask.columnX(0), reach, size);
        int last = last(x - mask.columnX(0), reach, size, mask.width());
        return first > last ? 0 : (-1L << first) & (-1L >>> (Long.SIZE - 1 - last));
    }

    static int firstRowNear(Mask mask, double y, double reach) {
        return first(y - mask.rowY(0), reach, mask.rowY(1) - mask.rowY(0));
    }

    static int lastRowNear(Mask mask, double y, double reach) {
        return last(y - mask.rowY(0), reach, mask.rowY(1) - mask.rowY(0), mask.height());
    }

    // Half a cell to spare on both sides is more than any rounding.
    private static int first(double offset, double reach, double size) {
        return (int) Math.max(0, offset / size - reach / Math.abs(size) - 0.5);
    }

    private static int last(double offset, double reach, double size, int count) {
        return (int) Math.min(count - 1, Math.floor(offset / size + reach / Math.abs(size) + 0.5));
    }

    /** Returns whether a shape, were its centre at (x, y), would overlap a filled cell. */
    static boolean overlap(Shape shape, double x, double y, Mask mask) {
        long columns = columnsNear(mask, x, shape.width() / 2);
        int lastRow = lastRowNear(mask, y, shape.height() / 2);
        for (int row = firstRowNear(mask, y, shape.height() / 2); row <= lastRow; row++) {
            for (long bits = mask.row(row) & columns; bits != 0; bits &= bits - 1) {
                int column = Long.numberOfTrailingZeros(bits);
                // A shape with no thickness can lie exactly on a seam, so it meets the two cells as one.
                int across = shape.width() == 0 && filled(mask, column + 1, row) ? 2 : 1;
                int down = shape.height() == 0 && filled(mask, column, row + 1) ? 2 : 1;
                boolean block = across == 1 || down == 1 || filled(mask, column + 1, row + 1);
                if (block
                        ? overlapsBlock(shape, x, y, mask, column, row, across, down)
                        : overlapsBlock(shape, x, y, mask, column, row, 2, 1)
                                || overlapsBlock(shape, x, y, mask, column, row, 1, 2)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean overlapsBlock(
            Shape shape, double x, double y, Mask mask, int column, int row, int across, int down) {
        return Geometry.inside(
                gap(x, mask.columnX(column), mask.columnX(column + across)) - Geometry.coreX(shape),
                gap(y, mask.rowY(row), mask.rowY(row + down)) - Geometry.coreY(shape),
                Geometry.radius(shape));
    }

    private static double gap(double position, double edge, double otherEdge) {
        return Math.max(Math.min(edge, otherEdge) - position, position - Math.max(edge, otherEdge));
    }
}
