package cabinet.chase.rules;

import cabinet.api.Shape;

/** A round body that remembers where it stood a tick ago, so that it can be drawn in between. */
public abstract class Mover {
    private final Shape body;
    private double lastX;
    private double lastY;

    Mover(double x, double y, double radius) {
        body = Shape.circle(x, y, radius);
        lastX = x;
        lastY = y;
    }

    public final Shape body() {
        return body;
    }

    /** Returns x, a fraction of the way through the last tick's step. */
    public final double x(double blend) {
        return lastX + (body.x() - lastX) * blend;
    }

    /** Returns y, a fraction of the way through the last tick's step. */
    public final double y(double blend) {
        return lastY + (body.y() - lastY) * blend;
    }

    final void step(double dx, double dy) {
        lastX = body.x();
        lastY = body.y();
        body.moveBy(dx, dy);
    }

    /** Math.sqrt gives the same bits on every machine. Math.hypot and Math.sin do not, and would break replays. */
    static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
