package cabinet.runtime.draw;

/** The transform, clip and opacity that {@code push} saves. A transform that is not finite hides what follows. */
final class Pen {
    private static final double UNBOUNDED = 1e9;
    private static final int OPAQUE = 1 << 16;

    double originX;
    double originY;
    double scale;
    double angle;
    double clipLeft;
    double clipTop;
    double clipRight;
    double clipBottom;

    /** Whether shapes go into the list exactly as given, which is the common case worth a short cut. */
    boolean plain;

    private double cos;
    private double sin;
    private int opacity;

    void reset() {
        originX = 0;
        originY = 0;
        scale = 1;
        angle = 0;
        cos = 1;
        sin = 0;
        opacity = OPAQUE;
        plain = true;
        clipLeft = -UNBOUNDED;
        clipTop = -UNBOUNDED;
        clipRight = UNBOUNDED;
        clipBottom = UNBOUNDED;
    }

    void set(Pen other) {
        originX = other.originX;
        originY = other.originY;
        scale = other.scale;
        angle = other.angle;
        cos = other.cos;
        sin = other.sin;
        opacity = other.opacity;
        plain = other.plain;
        clipLeft = other.clipLeft;
        clipTop = other.clipTop;
        clipRight = other.clipRight;
        clipBottom = other.clipBottom;
    }

    double x(double x, double y) {
        return originX + (x * cos - y * sin) * scale;
    }

    double y(double x, double y) {
        return originY + (x * sin + y * cos) * scale;
    }

    int paint(int color) {
        return (color & 0xFFFFFF) | ((color >>> 24) * opacity + OPAQUE / 2) >> 16 << 24;
    }

    void translate(double dx, double dy) {
        double movedX = x(dx, dy);
        originY = y(dx, dy);
        originX = movedX;
        plain = false;
    }

    /** An animation that shrinks to nothing, or overshoots it, hides its shapes. */
    void scale(double factor) {
        scale *= factor > 0 ? factor : Double.NaN;
        plain = false;
    }

    void rotate(double by) {
        angle += by;
        cos = Math.cos(angle);
        sin = Math.sin(angle);
        plain = false;
    }

    void fade(double factor) {
        opacity = (int) (opacity * Math.max(0, Math.min(1, factor)));
        plain = false;
    }

    void clip(double x, double y, double width, double height) {
        double centerX = x(x + width / 2, y + height / 2);
        double centerY = y(x + width / 2, y + height / 2);
        double halfWidth = (Math.abs(width * cos) + Math.abs(height * sin)) * scale / 2;
        double halfHeight = (Math.abs(width * sin) + Math.abs(height * cos)) * scale / 2;
        if (width > 0 && height > 0 && Double.isFinite(centerX + centerY + halfWidth + halfHeight)) {
            clipLeft = Math.max(clipLeft, centerX - halfWidth);
            clipTop = Math.max(clipTop, centerY - halfHeight);
            clipRight = Math.min(clipRight, centerX + halfWidth);
            clipBottom = Math.min(clipBottom, centerY + halfHeight);
        } else {
            clipRight = clipLeft;
        }
    }

    boolean hasSameClip(Pen other) {
        return clipLeft == other.clipLeft
                && clipTop == other.clipTop
                && clipRight == other.clipRight
                && clipBottom == other.clipBottom;
    }
}
