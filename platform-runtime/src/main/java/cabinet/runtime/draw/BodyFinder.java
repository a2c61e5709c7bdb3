package cabinet.runtime.draw;

import cabinet.api.Shape;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the transform under which a game draws the bodies that it tests for contact: its camera's or, in a game that
 * scrolls by itself, the one under which most of its shapes come to lie on hitboxes.
 */
final class BodyFinder {
    private static final int MOST_HITBOXES = 64;
    private static final int MOST_SHAPES = 5_000;

    /** How many times larger or smaller than its hitbox a body may be drawn. */
    private static final double LOOSENESS = 4;

    private final List<Shape> hitboxes;
    private final Map<Transform, Double> votes = new LinkedHashMap<>();
    private @Nullable Pen camera;
    private int shapes;

    private record Transform(double x, double y, double scale) {}

    BodyFinder(List<Shape> hitboxes) {
        this.hitboxes = hitboxes.subList(0, Math.min(MOST_HITBOXES, hitboxes.size()));
    }

    void noteCamera(Pen pen) {
        camera = new Pen();
        camera.set(pen);
    }

    /** Looks at a shape in the picture. A body is often drawn about an origin of its own, so the saved pens count too. */
    void consider(double centerX, double centerY, double width, double height, Pen pen, Pen[] saved, int depth) {
        if (camera != null || ++shapes > MOST_SHAPES) {
            return;
        }
        for (int i = 0; i <= depth; i++) {
            Pen each = i < depth ? saved[i] : pen;
            double size = Math.max(Math.abs(width), Math.abs(height)) / each.scale;
            double fit = fit(each.sourceX(centerX, centerY), each.sourceY(centerX, centerY), size);
            if (fit > 0 && each.angle == 0) {
                votes.merge(new Transform(each.originX, each.originY, each.scale), fit, Double::sum);
            }
        }
    }

    /** From 0 for a shape that lies on no hitbox, to 1 for one that is centred on a hitbox of about its size. */
    private double fit(double x, double y, double size) {
        double best = 0;
        for (Shape hitbox : hitboxes) {
            double own = Math.max(hitbox.width(), hitbox.height());
            if (size < own * LOOSENESS && own < size * LOOSENESS) {
                double nearness = 1 - 2 * Math.hypot(x - hitbox.x(), y - hitbox.y()) / Math.max(own, size);
                best = Math.max(best, nearness);
            }
        }
        return best * best;
    }

    /** Transforms a plain pen. */
    void applyTo(Pen pen) {
        if (camera != null) {
            pen.setTransform(camera);
        } else if (!votes.isEmpty()) {
            Transform best = Collections.max(votes.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            pen.translate(best.x, best.y);
            pen.scale(best.scale, best.scale);
        }
    }
}
