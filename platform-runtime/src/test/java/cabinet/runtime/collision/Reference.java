package cabinet.runtime.collision;

import cabinet.api.Dice;
import cabinet.api.Mask;
import cabinet.api.Shape;
import java.util.ArrayList;
import java.util.List;

/** Slow, plain geometry to compare with, and random shapes to try it on. */
final class Reference {
    private Reference() {}

    /** Returns the distance between a shape moved by (dx, dy) and another; it is negative if they overlap. */
    static double distance(Shape a, double dx, double dy, Shape b) {
        double apartX = Math.abs(a.x() + dx - b.x());
        double apartY = Math.abs(a.y() + dy - b.y());
        if (a.isCircle() && b.isCircle()) {
            return Math.hypot(apartX, apartY) - (a.width() + b.width()) / 2;
        }
        if (!a.isCircle() && !b.isCircle()) {
            return Math.max(apartX - (a.width() + b.width()) / 2, apartY - (a.height() + b.height()) / 2);
        }
        Shape box = a.isCircle() ? b : a;
        Shape circle = a.isCircle() ? a : b;
        return Math.hypot(Math.max(0, apartX - box.width() / 2), Math.max(0, apartY - box.height() / 2))
                - circle.width() / 2;
    }

    static double distance(Shape shape, double dx, double dy, List<Shape> others) {
        double least = Double.POSITIVE_INFINITY;
        for (Shape other : others) {
            least = Math.min(least, distance(shape, dx, dy, other));
        }
        return least;
    }

    static List<Shape> boxes(Mask mask) {
        List<Shape> boxes = new ArrayList<>();
        double width = mask.columnX(1) - mask.columnX(0);
        double height = mask.rowY(1) - mask.rowY(0);
        for (int y = 0; y < mask.height(); y++) {
            for (int x = 0; x < mask.width(); x++) {
                if (mask.get(x, y)) {
                    boxes.add(Shape.box(
                            mask.columnX(x) + width / 2, mask.rowY(y) + height / 2, Math.abs(width), Math.abs(height)));
                }
            }
        }
        return boxes;
    }

    static Shape shape(Dice dice, double spread, double size) {
        double x = dice.between(-spread, spread);
        double y = dice.between(-spread, spread);
        return dice.chance(0.5)
                ? Shape.circle(x, y, dice.between(0.1, 0.5) * size)
                : Shape.box(x, y, dice.between(0.2, 1) * size, dice.between(0.2, 1) * size);
    }

    /** Makes a mask of cells of 10 by 10 with its corner at the origin, from rows in which # is filled. */
    static Mask mask(String... rows) {
        Mask mask = new Mask(rows[0].length(), rows.length).place(0, 0, 10, 10);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < mask.width(); x++) {
                mask.set(x, y, rows[y].charAt(x) == '#');
            }
        }
        return mask;
    }
}
