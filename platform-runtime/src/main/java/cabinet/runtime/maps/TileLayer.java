package cabinet.runtime.maps;

import cabinet.api.Tile;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A layer of cells. It shares each row with the layer that it was copied from until a cell in that row is set. */
public final class TileLayer extends Layer {
    private final Grid grid;
    private final Palette palette;
    private final char[][] shared;
    private char[][] rows;
    private boolean regular = true;
    private double pictureOverhang;
    private double pieceOverhang;

    /** Makes an empty layer. */
    public TileLayer(Heading heading, Grid grid, Palette palette) {
        super(heading);
        this.grid = grid;
        this.palette = palette;
        shared = new char[grid.rows()][];
        Arrays.fill(shared, new char[grid.columns()]);
        rows = shared;
    }

    private TileLayer(TileLayer original) {
        super(original.heading);
        grid = original.grid;
        palette = original.palette;
        shared = original.rows;
        rows = shared;
        regular = original.regular;
        pictureOverhang = original.pictureOverhang;
        pieceOverhang = original.pieceOverhang;
    }

    @Override
    TileLayer copy() {
        return new TileLayer(this);
    }

    public Grid grid() {
        return grid;
    }

    public Palette palette() {
        return palette;
    }

    /** Returns the numbers of the tiles in a row of the map, from its first column. They must not be changed. */
    public char[] row(int row) {
        return rows[row - grid.firstRow()];
    }

    /** Returns whether every tile that it has ever held fills its cell exactly, at a pixel to the unit. */
    public boolean isRegular() {
        return regular;
    }

    /** Returns a distance beyond its cell that no tile's picture exceeds. */
    public double pictureOverhang() {
        return pictureOverhang;
    }

    /** Returns a distance beyond its cell that no tile's piece exceeds. */
    public double pieceOverhang() {
        return pieceOverhang;
    }

    @Override
    public int columnAt(double x) {
        return (int) Math.floor((x - style().offsetX()) / grid.tileWidth());
    }

    @Override
    public int rowAt(double y) {
        return (int) Math.floor((y - style().offsetY()) / grid.tileHeight());
    }

    @Override
    public @Nullable MapTile get(int column, int row) {
        return grid.contains(column, row) ? palette.get(row(row)[column - grid.firstColumn()]) : null;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Sharing is a matter of identity.
    public void set(int column, int row, @Nullable Tile tile) {
        if (!grid.contains(column, row)) {
            throw new IllegalArgumentException("The cell " + column + ", " + row + " is outside the map");
        } else if (tile instanceof MapTile own && palette.get(own.number()) == own) {
            regular &= own.fills(grid);
            pictureOverhang = Math.max(pictureOverhang, own.pictureOverhang(grid));
            pieceOverhang = Math.max(pieceOverhang, own.pieceOverhang(grid));
        } else if (tile != null) {
            throw new IllegalArgumentException("The tile \"" + tile.type() + "\" comes from another map");
        }
        int at = row - grid.firstRow();
        if (rows == shared) {
            rows = shared.clone();
        }
        if (rows[at] == shared[at]) {
            rows[at] = shared[at].clone();
        }
        rows[at][column - grid.firstColumn()] = tile instanceof MapTile own ? own.number() : 0;
    }
}
