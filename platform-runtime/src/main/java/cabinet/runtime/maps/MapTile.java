package cabinet.runtime.maps;

import cabinet.api.Polygon;
import cabinet.api.Tile;

/**
 * A tile with its flips applied. Its edges and pieces are measured from the bottom left corner of its cell, as Tiled
 * places a tile that is larger than the grid.
 *
 * @param number its place in the map's {@link Palette}
 */
public record MapTile(
        char number,
        String type,
        PropertyValues properties,
        Frames animation,
        boolean animated,
        double left,
        double top,
        double right,
        double bottom,
        Piece[] pieces)
        implements Tile {

    boolean fills(Grid grid) {
        return left == 0
                && bottom == 0
                && right == grid.tileWidth()
                && top == -grid.tileHeight()
                && animation.at(0).width() == right;
    }

    /** Returns how far the picture reaches beyond a cell, on the side where it reaches furthest. */
    double pictureOverhang(Grid grid) {
        return overhang(grid, left, top, right, bottom);
    }

    double pieceOverhang(Grid grid) {
        double most = 0;
        for (Piece piece : pieces) {
            Polygon at = piece.polygon();
            most = Math.max(most, overhang(grid, at.left(), at.top(), at.left() + at.width(), at.top() + at.height()));
        }
        return most;
    }

    private static double overhang(Grid grid, double left, double top, double right, double bottom) {
        return Math.max(Math.max(-left, right - grid.tileWidth()), Math.max(-top - grid.tileHeight(), bottom));
    }
}
