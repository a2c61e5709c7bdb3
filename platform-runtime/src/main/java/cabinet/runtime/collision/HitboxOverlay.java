package cabinet.runtime.collision;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.HostAccess;
import cabinet.api.Mask;
import cabinet.api.Polygon;
import cabinet.api.Shape;
import cabinet.api.Terrain;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Remembers what one tick tested, up to a limit, and draws it. Hits differ in colour and are also filled. */
final class HitboxOverlay {
    static final int MOST_MARKS = 20_000;

    private static final int MOST_MASKS = 64;
    private static final int TESTED = 0xFF4DE1FF;
    private static final int HIT = 0xFFFF4D6D;
    private static final int ONE_WAY = 0xFFFFE14D;
    /** How far around a body its terrain is shown, in units. */
    private static final double SURROUNDINGS = 96;

    private record Outline(double left, double top, double width, double height, double radius) {}

    private record Line(double x, double y, double dx, double dy) {}

    private record Placed(Polygon polygon, double x, double y) {}

    private final Map<Outline, Boolean> outlines = new LinkedHashMap<>();
    private final List<Line> paths = new ArrayList<>();
    private final List<Mask> masks = new ArrayList<>();
    private final Map<Placed, Integer> polygons = new LinkedHashMap<>();

    void clear() {
        outlines.clear();
        paths.clear();
        masks.clear();
        polygons.clear();
    }

    void shape(Shape shape, boolean hit) {
        mark(new Outline(shape.left(), shape.top(), shape.width(), shape.height(), Geometry.radius(shape)), hit);
    }

    void path(Shape shape, double dx, double dy) {
        Line path = new Line(shape.x(), shape.y(), dx, dy);
        if (paths.size() < MOST_MARKS
                && (paths.isEmpty() || !paths.get(paths.size() - 1).equals(path))) {
            paths.add(path);
        }
    }

    void mask(Mask mask) {
        if (masks.size() < MOST_MASKS && !masks.contains(mask)) {
            masks.add(mask);
            cells(mask, mask, 0, 0, false);
        }
    }

    /** Marks the filled cells of a piece, with its cell (0, 0) on cell (x, y) of a field. */
    void cells(Mask field, Mask piece, int x, int y, boolean hit) {
        for (int row = 0; row < piece.height() && outlines.size() < MOST_MARKS; row++) {
            for (long bits = piece.row(row); bits != 0; bits &= bits - 1) {
                int column = x + Long.numberOfTrailingZeros(bits);
                double left = Math.min(field.columnX(column), field.columnX(column + 1));
                double top = Math.min(field.rowY(y + row), field.rowY(y + row + 1));
                double width = Math.abs(field.columnX(1) - field.columnX(0));
                double height = Math.abs(field.rowY(1) - field.rowY(0));
                mark(new Outline(left, top, width, height, 0), hit);
            }
        }
    }

    void polygon(Polygon polygon, boolean hit) {
        mark(new Placed(polygon, 0, 0), hit ? HIT : TESTED);
    }

    /** Marks the pieces of a terrain around a shape. */
    void terrain(Terrain terrain, Shape around) {
        Path area = new Path().of(around);
        area.radius += SURROUNDINGS;
        new TerrainSearch(piece -> {
                    Shape part = piece.shape;
                    if (part == null) {
                        mark(new Placed(piece.polygon, piece.x, piece.y), piece.oneWay ? ONE_WAY : TESTED);
                    } else {
                        shape(part, false);
                    }
                })
                .along(area, terrain);
    }

    private void mark(Placed polygon, int color) {
        if (polygons.size() < MOST_MARKS) {
            polygons.merge(polygon, color, (earlier, later) -> earlier == HIT ? earlier : later);
        }
    }

    private void mark(Outline outline, boolean hit) {
        if (outlines.size() < MOST_MARKS || outlines.containsKey(outline)) {
            outlines.merge(outline, hit, Boolean::logicalOr);
        }
    }

    List<Shape> boxes() {
        return outlines.keySet().stream()
                .map(at -> Shape.box(at.left + at.width / 2, at.top + at.height / 2, at.width, at.height))
                .toList();
    }

    void draw(Canvas canvas, double thickness) {
        polygons.forEach((at, color) -> {
            double[] corners = HostAccess.corners(at.polygon);
            for (int to = 0, from = corners.length - 2; to < corners.length; from = to, to += 2) {
                canvas.line(
                        at.x + corners[from],
                        at.y + corners[from + 1],
                        at.x + corners[to],
                        at.y + corners[to + 1],
                        thickness,
                        color);
            }
        });
        outlines.forEach((at, hit) -> {
            if (hit) {
                canvas.roundRect(at.left, at.top, at.width, at.height, at.radius, Colors.fade(HIT, 0.3));
            }
            canvas.outline(at.left, at.top, at.width, at.height, at.radius, thickness, hit ? HIT : TESTED);
        });
        for (Line path : paths) {
            canvas.line(path.x, path.y, path.x + path.dx, path.y + path.dy, thickness, TESTED);
        }
    }
}
