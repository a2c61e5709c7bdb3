package cabinet.runtime.collision;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Mask;
import cabinet.api.Shape;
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

    private record Outline(double left, double top, double width, double height, double radius) {}

    private record Path(double x, double y, double dx, double dy) {}

    private final Map<Outline, Boolean> outlines = new LinkedHashMap<>();
    private final List<Path> paths = new ArrayList<>();
    private final List<Mask> masks = new ArrayList<>();

    void clear() {
        outlines.clear();
        paths.clear();
        masks.clear();
    }

    void shape(Shape shape, boolean hit) {
        mark(new Outline(shape.left(), shape.top(), shape.width(), shape.height(), Geometry.radius(shape)), hit);
    }

    void path(Shape shape, double dx, double dy) {
        Path path = new Path(shape.x(), shape.y(), dx, dy);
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
        outlines.forEach((at, hit) -> {
            if (hit) {
                canvas.roundRect(at.left, at.top, at.width, at.height, at.radius, Colors.fade(HIT, 0.3));
            }
            canvas.outline(at.left, at.top, at.width, at.height, at.radius, thickness, hit ? HIT : TESTED);
        });
        for (Path path : paths) {
            canvas.line(path.x, path.y, path.x + path.dx, path.y + path.dy, thickness, TESTED);
        }
    }
}
