package cabinet.runtime.maps;

/**
 * The cells of a map. Only an infinite map begins at another cell than (0, 0).
 *
 * @param leftwards whether tiles are drawn from right to left
 * @param upwards whether rows are drawn from bottom to top
 */
public record Grid(
        int firstColumn,
        int firstRow,
        int columns,
        int rows,
        int tileWidth,
        int tileHeight,
        boolean leftwards,
        boolean upwards) {
    /** Returns the first of the map's columns that reaches an x or lies right of it; one too many if none does. */
    public int columnFrom(double x) {
        return (int) Math.max(firstColumn, Math.min(firstColumn + columns, Math.floor(x / tileWidth)));
    }

    /** Returns the column after the last of the map's that begins at an x or left of it. */
    public int columnAfter(double x) {
        return columnFrom(x + tileWidth);
    }

    /** Does {@link #columnFrom} for rows. */
    public int rowFrom(double y) {
        return (int) Math.max(firstRow, Math.min(firstRow + rows, Math.floor(y / tileHeight)));
    }

    /** Does {@link #columnAfter} for rows. */
    public int rowAfter(double y) {
        return rowFrom(y + tileHeight);
    }

    boolean contains(int column, int row) {
        return column >= firstColumn && column < firstColumn + columns && row >= firstRow && row < firstRow + rows;
    }
}
