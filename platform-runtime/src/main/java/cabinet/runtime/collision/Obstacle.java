package cabinet.runtime.collision;

import cabinet.api.HostAccess;
import cabinet.api.Polygon;
import cabinet.api.Shape;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One convex piece as the centre of a body meets it: grown by the body's size, which leaves the room behind a few straight
 * sides. One instance is set to each piece in turn, so a search allocates nothing.
 */
final class Obstacle {
    /** An overlap no deeper than this is touching, so a body that rests on one piece passes the edge of the next. */
    static final double SKIN = 0x1p-20;

    /** The polygon of a shape, which is all growth. */
    static final Polygon POINT = Polygon.around(0, 0, 0, 0);

    /** The normals of the 32 sides that stand for a circle, but for the four upright ones. They add at most 0.5%. */
    private static final double[] ROUND = IntStream.range(0, 32)
            .filter(side -> side % 8 != 0)
            .mapToDouble(side -> side * Math.PI / 16)
            .flatMap(angle -> DoubleStream.of(StrictMath.cos(angle), StrictMath.sin(angle)))
            .toArray();

    Polygon polygon = POINT;
    double x;
    double y;
    boolean oneWay;
    /** The shape that this stands for, if it is not a polygon. */
    @Nullable
    Shape shape;

    // What the last trace found. Times are fractions of its movement.

    /** Whether the path begins deeper than the skin. */
    boolean inside;
    /** Whether any side is neither upright nor level. */
    boolean sloped;
    /** When the path reaches the surface, and when it leaves it on the far side. */
    double time;

    double leaves;
    /** When the path is past the skin of the last side, and of the last but one. */
    double enters;

    double almostEnters;
    /** The side met, as the points p with {@code normal · p = offset}. */
    double normalX;

    double normalY;
    double offset;

    private double exits;
    private double growX;
    private double growY;
    private double radius;
    private Path path = new Path();

    Obstacle set(Polygon polygon, double x, double y, boolean oneWay) {
        this.polygon = polygon;
        this.x = x;
        this.y = y;
        this.oneWay = oneWay;
        shape = null;
        return this;
    }

    Obstacle set(Shape shape, double x, double y, boolean oneWay) {
        set(POINT, x, y, oneWay).shape = shape;
        return this;
    }

    /** Follows a path, and returns whether it runs into this obstacle from outside. */
    boolean trace(Path traced) {
        path = traced;
        growX = path.coreX + (shape == null ? 0 : Geometry.coreX(shape));
        growY = path.coreY + (shape == null ? 0 : Geometry.coreY(shape));
        radius = path.radius + (shape == null ? 0 : Geometry.radius(shape));
        inside = true;
        sloped = false;
        time = 0;
        enters = -Geometry.NEVER;
        almostEnters = -Geometry.NEVER;
        exits = Geometry.NEVER;
        leaves = Geometry.NEVER;
        side(0, -1, -polygon.top());
        side(0, 1, polygon.top() + polygon.height());
        side(-1, 0, -polygon.left());
        side(1, 0, polygon.left() + polygon.width());
        if (!inside && !meets()) {
            return false;
        }
        double[] corners = HostAccess.corners(polygon);
        for (int to = 0, from = corners.length - 2; to < corners.length; from = to, to += 2) {
            double outX = corners[to + 1] - corners[from + 1];
            double outY = corners[from] - corners[to];
            if (outX != 0 && outY != 0) {
                double length = Math.sqrt(outX * outX + outY * outY);
                side(outX / length, outY / length, reach(corners, outX / length, outY / length));
                sloped = true;
            }
        }
        for (int i = 0; radius > 0 && i < ROUND.length; i += 2) {
            side(ROUND[i], ROUND[i + 1], reach(corners, ROUND[i], ROUND[i + 1]));
        }
        return !inside && meets();
    }

    /** Returns whether the last trace met the polygon at a corner, and not on one of its own sides. */
    boolean metACorner() {
        double[] corners = HostAccess.corners(polygon);
        for (int to = 0, from = corners.length - 2; to < corners.length; from = to, to += 2) {
            double outX = corners[to + 1] - corners[from + 1];
            double outY = corners[from] - corners[to];
            if (Math.abs(outX * normalY - outY * normalX) < SKIN * (outX * normalX + outY * normalY)) {
                return false;
            }
        }
        return true;
    }

    private boolean meets() {
        return time <= 1 && enters >= 0 && enters < exits;
    }

    private void side(double outX, double outY, double reach) {
        double at = (outX * x + outY * y + reach) + (Math.abs(outX) * growX + Math.abs(outY) * growY + radius);
        double gap = outX * path.x + outY * path.y - at;
        double closing = -(outX * path.dx + outY * path.dy);
        inside &= gap < -SKIN;
        if (closing > 0) {
            double when = (gap + SKIN) / closing;
            time = Math.max(time, gap / closing);
            almostEnters = Math.max(almostEnters, Math.min(enters, when));
            if (when > enters) {
                enters = when;
                normalX = outX;
                normalY = outY;
                offset = at;
            }
        } else if (closing < 0) {
            exits = Math.min(exits, (gap + SKIN) / closing);
            leaves = Math.min(leaves, gap / closing);
        } else if (!(gap < -SKIN)) {
            exits = -Geometry.NEVER;
        }
    }

    /** Returns how far a polygon reaches in a direction. */
    private static double reach(double[] corners, double outX, double outY) {
        double most = -Geometry.NEVER;
        for (int i = 0; i < corners.length; i += 2) {
            most = Math.max(most, outX * corners[i] + outY * corners[i + 1]);
        }
        return most;
    }

    /** Returns whether one polygon lies wholly beyond a side of another, or to its left or above it, but for the skin. */
    static boolean apart(Polygon polygon, Polygon other) {
        double[] corners = HostAccess.corners(other);
        for (int to = 0, from = corners.length - 2; to < corners.length; from = to, to += 2) {
            double outX = corners[to + 1] - corners[from + 1];
            double outY = corners[from] - corners[to];
            double length = Math.sqrt(outX * outX + outY * outY);
            double depth = reach(corners, outX, outY) + reach(HostAccess.corners(polygon), -outX, -outY);
            if (depth < SKIN * length) {
                return true;
            }
        }
        return polygon.left() + polygon.width() < other.left() + SKIN
                || polygon.top() + polygon.height() < other.top() + SKIN;
    }
}
