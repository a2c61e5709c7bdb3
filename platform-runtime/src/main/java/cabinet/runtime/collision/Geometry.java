package cabinet.runtime.collision;

import cabinet.api.Shape;

/**
 * One formula for every pairing. A shape is a core box grown by a radius: a box has no radius, and a circle no core. Two
 * shapes overlap when the centre of one lies inside the rounded box that has the sum of their cores and of their radii.
 */
final class Geometry {
    /** The time of a meeting that never happens. */
    static final double NEVER = Double.POSITIVE_INFINITY;

    private Geometry() {}

    static double coreX(Shape shape) {
        return shape.isCircle() ? 0 : shape.width() / 2;
    }

    static double coreY(Shape shape) {
        return shape.isCircle() ? 0 : shape.height() / 2;
    }

    static double radius(Shape shape) {
        return shape.isCircle() ? shape.width() / 2 : 0;
    }

    /** Returns half the side of the square around a shape. */
    static double reach(Shape shape) {
        return Math.max(shape.width(), shape.height()) / 2;
    }

    /** Returns whether a shape, were its centre at (x, y), would overlap another. */
    static boolean overlap(Shape shape, double x, double y, Shape other) {
        return inside(
                Math.abs(x - other.x()) - (coreX(shape) + coreX(other)),
                Math.abs(y - other.y()) - (coreY(shape) + coreY(other)),
                radius(shape) + radius(other));
    }

    /** Returns whether a point is strictly inside a rounded box, given how far it is beyond the core on each axis. */
    static boolean inside(double gapX, double gapY, double radius) {
        double outX = Math.max(0, gapX);
        double outY = Math.max(0, gapY);
        // The last term counts only within the core, and saves a branch that no processor could predict.
        return outX * outX + outY * outY + Math.min(0, Math.max(gapX, gapY)) < radius * radius;
    }

    /** Returns when a point that moves along one axis comes within {@code half} of 0; the time may be negative. */
    static double enterSlab(double position, double speed, double half) {
        if (speed == 0) {
            return Math.abs(position) < half ? -NEVER : NEVER;
        }
        return (-Math.copySign(half, speed) - position) / speed;
    }

    /** Returns when a moving point enters a rounded box around the origin: 0 if it is inside, perhaps {@link #NEVER}. */
    static double enter(double x, double y, double dx, double dy, double coreX, double coreY, double radius) {
        double halfX = coreX + radius;
        double halfY = coreY + radius;
        double in = Math.max(0, Math.max(enterSlab(x, dx, halfX), enterSlab(y, dy, halfY)));
        // Leaving is entering with time reversed.
        double out = -Math.max(enterSlab(x, -dx, halfX), enterSlab(y, -dy, halfY));
        if (!(in < out && halfX > 0 && halfY > 0)) {
            return NEVER;
        }
        double atX = x + dx * in;
        double atY = y + dy * in;
        boolean atCorner = radius > 0 && Math.abs(atX) > coreX && Math.abs(atY) > coreY;
        return atCorner
                ? enterCircle(x - Math.copySign(coreX, atX), y - Math.copySign(coreY, atY), dx, dy, radius)
                : in;
    }

    private static double enterCircle(double x, double y, double dx, double dy, double radius) {
        // Scaling keeps the squares of very long and very short movements in range.
        double scale = Math.max(Math.abs(dx), Math.abs(dy));
        double unitX = dx / scale;
        double unitY = dy / scale;
        double length = unitX * unitX + unitY * unitY;
        double across = x * unitY - y * unitX;
        double approach = -(x * unitX + y * unitY);
        double discriminant = length * radius * radius - across * across;
        return approach > 0 && discriminant > 0
                ? Math.max(0, (approach - Math.sqrt(discriminant)) / length / scale)
                : NEVER;
    }
}
