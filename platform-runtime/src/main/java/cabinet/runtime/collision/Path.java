package cabinet.runtime.collision;

import cabinet.api.Shape;

/** A body, as a core box grown by a radius, on its way from (x, y) by (dx, dy). */
final class Path {
    double x;
    double y;
    double dx;
    double dy;
    double coreX;
    double coreY;
    double radius;

    /** Takes the place and size of a shape. It gets a little thickness, as a point could slip between two pieces. */
    Path of(Shape shape) {
        double least = 4 * Obstacle.SKIN;
        radius = Geometry.radius(shape);
        coreX = Math.max(Geometry.coreX(shape), least - radius);
        coreY = Math.max(Geometry.coreY(shape), least - radius);
        return from(shape.x(), shape.y()).by(0, 0);
    }

    Path from(double x, double y) {
        this.x = x;
        this.y = y;
        return this;
    }

    Path by(double dx, double dy) {
        this.dx = dx;
        this.dy = dy;
        return this;
    }

    boolean isFinite() {
        return Double.isFinite(x + y + dx + dy + coreX + coreY + radius);
    }
}
