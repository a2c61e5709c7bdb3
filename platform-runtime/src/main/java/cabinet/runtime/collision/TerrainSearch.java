package cabinet.runtime.collision;

import cabinet.api.HostAccess;
import cabinet.api.MapLayer;
import cabinet.api.Polygon;
import cabinet.api.Shape;
import cabinet.api.Terrain;
import cabinet.runtime.maps.GroupLayer;
import cabinet.runtime.maps.Layer;
import cabinet.runtime.maps.MapTile;
import cabinet.runtime.maps.ObjectLayer;
import cabinet.runtime.maps.Piece;
import cabinet.runtime.maps.PlacedObject;
import cabinet.runtime.maps.TileLayer;
import java.util.function.Consumer;

/** Finds the pieces of a terrain that may lie on a path. Among tiles it looks only at the cells along the path. */
final class TerrainSearch {
    /** More than any rounding, in units. */
    private static final double SPARE = 0x1p-8;

    private final Obstacle obstacle = new Obstacle();
    private final Consumer<Obstacle> receiver;

    /** The receiver is given the same object each time, set to another piece. */
    TerrainSearch(Consumer<Obstacle> receiver) {
        this.receiver = receiver;
    }

    void along(Path path, Terrain terrain) {
        if (!path.isFinite()) {
            return;
        }
        for (MapLayer layer : HostAccess.layers(terrain)) {
            inLayer(path, Layer.of(layer));
        }
        for (Polygon polygon : HostAccess.polygons(terrain)) {
            if (near(path, polygon.left(), polygon.top(), polygon.width(), polygon.height())) {
                receiver.accept(obstacle.set(polygon, 0, 0, false));
            }
        }
        for (HostAccess.Part part : HostAccess.parts(terrain)) {
            Shape shape = part.shape;
            if (near(path, part.x - shape.width() / 2, part.y - shape.height() / 2, shape.width(), shape.height())) {
                receiver.accept(obstacle.set(shape, part.x, part.y, part.oneWay));
            }
        }
    }

    private void inLayer(Path path, Layer layer) {
        if (layer instanceof TileLayer tiles) {
            inCells(path, tiles);
        } else if (layer instanceof GroupLayer group) {
            for (Layer member : group.layers) {
                inLayer(path, member);
            }
        } else if (layer instanceof ObjectLayer objects) {
            for (PlacedObject object : objects.placed()) {
                offer(path, object.pieces(), 0, 0, layer);
            }
        }
    }

    private void inCells(Path path, TileLayer layer) {
        var grid = layer.grid();
        double left = layer.style().offsetX();
        double top = layer.style().offsetY();
        double x = path.x - left;
        double y = path.y - top;
        double reachX = path.coreX + path.radius + layer.pieceOverhang() + SPARE;
        double reachY = path.coreY + path.radius + layer.pieceOverhang() + SPARE;
        int endRow = grid.rowAfter(y + Math.max(0, path.dy) + reachY);
        for (int row = grid.rowFrom(y + Math.min(0, path.dy) - reachY); row < endRow; row++) {
            double bottom = (row + 1.0) * grid.tileHeight();
            // Only a stretch of the path is near this row.
            double one = path.dy == 0 ? 0 : path.dx * fraction(bottom - grid.tileHeight() - reachY - y, path.dy);
            double other = path.dy == 0 ? path.dx : path.dx * fraction(bottom + reachY - y, path.dy);
            int endColumn = grid.columnAfter(x + Math.max(one, other) + reachX);

            for (int column = grid.columnFrom(x + Math.min(one, other) - reachX); column < endColumn; column++) {
                MapTile tile = layer.get(column, row);
                if (tile != null) {
                    offer(path, tile.pieces(), left + (double) column * grid.tileWidth(), top + bottom, layer);
                }
            }
        }
    }

    private static double fraction(double part, double whole) {
        return Math.max(0, Math.min(1, part / whole));
    }

    private void offer(Path path, Piece[] pieces, double x, double y, Layer layer) {
        for (Piece piece : pieces) {
            Polygon polygon = piece.polygon();
            if (near(path, x + polygon.left(), y + polygon.top(), polygon.width(), polygon.height())) {
                receiver.accept(obstacle.set(
                        polygon, x, y, piece.oneWay() || layer.style().oneWay()));
            }
        }
    }

    private static boolean near(Path path, double left, double top, double width, double height) {
        double reachX = path.coreX + path.radius + SPARE;
        double reachY = path.coreY + path.radius + SPARE;
        return left <= path.x + Math.max(0, path.dx) + reachX
                && left + width >= path.x + Math.min(0, path.dx) - reachX
                && top <= path.y + Math.max(0, path.dy) + reachY
                && top + height >= path.y + Math.min(0, path.dy) - reachY;
    }
}
