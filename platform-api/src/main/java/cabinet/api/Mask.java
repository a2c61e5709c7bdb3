package cabinet.api;

import java.util.Objects;

/**
 * A grid of cells, each filled or free, up to 64 wide. Everything outside it counts as filled. Its queries work at any
 * time, for kicks and ghosts as well as in {@link Game#collide}.
 */
public final class Mask {
    private final int width;
    private final long[] rows;
    private double left;
    private double top;
    private double cellWidth = 1;
    private double cellHeight = 1;

    /** Makes a mask with every cell free. */
    public Mask(int width, int height) {
        if (width < 1 || width > Long.SIZE || height < 1) {
            throw new IllegalArgumentException(
                    "A mask is 1 to 64 cells wide and at least 1 high, not " + width + " by " + height);
        }
        this.width = width;
        this.rows = new long[height];
    }

    /**
     * Says where the mask lies in the picture, and returns it. Cell (i, j) reaches from {@code (x + i * cellWidth, y + j
     * * cellHeight)} to the same corner of cell (i + 1, j + 1), so a negative height makes rows count upwards.
     */
    public Mask place(double x, double y, double cellWidth, double cellHeight) {
        this.left = x;
        this.top = y;
        this.cellWidth = cellWidth;
        this.cellHeight = cellHeight;
        return this;
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return rows.length;
    }

    /** Returns the x in the picture at which a column begins. */
    public double columnX(int column) {
        return left + column * cellWidth;
    }

    /** Returns the y in the picture at which a row begins. */
    public double rowY(int row) {
        return top + row * cellHeight;
    }

    /** Returns the column at an x in the picture, such as the pointer's. It may lie outside the mask. */
    public int columnAt(double x) {
        return (int) Math.floor((x - left) / cellWidth);
    }

    /** Returns the row at a y in the picture. It may lie outside the mask. */
    public int rowAt(double y) {
        return (int) Math.floor((y - top) / cellHeight);
    }

    /** Returns whether a cell lies inside the mask. */
    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < rows.length;
    }

    /** Returns whether a cell is filled or outside. */
    public boolean get(int x, int y) {
        return !contains(x, y) || (rows[y] >>> x & 1) != 0;
    }

    /** Fills or frees a cell inside the mask. */
    public void set(int x, int y, boolean filled) {
        long bit = 1L << Objects.checkIndex(x, width);
        rows[y] = filled ? rows[y] | bit : rows[y] & ~bit;
    }

    /** Returns a row as bits, with column 0 in the lowest. */
    public long row(int y) {
        return rows[y];
    }

    /** Replaces a row. Bits beyond the width are dropped. */
    public void setRow(int y, long bits) {
        rows[y] = bits & columns();
    }

    /** Returns whether every filled cell of a piece, with its cell (0, 0) at (x, y), lies on a free cell of this mask. */
    public boolean fits(Mask piece, int x, int y) {
        long inside = x <= -Long.SIZE || x >= Long.SIZE ? 0 : columns();
        int right = Math.max(x, 0);
        int leftwards = right - x;
        for (int row = 0; row < piece.rows.length; row++) {
            long free = y + row < 0 || y + row >= rows.length ? 0 : ~rows[y + row] & inside;
            if ((piece.rows[row] & ~(free >>> right << leftwards)) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns how many steps of (dx, dy) a piece can take from (x, y) and still fit: at most the mask's longer side. */
    public int slide(Mask piece, int x, int y, int dx, int dy) {
        int most = Math.max(width, rows.length);
        int steps = 0;
        while (steps < most && fits(piece, x + (steps + 1) * dx, y + (steps + 1) * dy)) {
            steps++;
        }
        return steps;
    }

    private long columns() {
        return -1L >>> (Long.SIZE - width);
    }
}
