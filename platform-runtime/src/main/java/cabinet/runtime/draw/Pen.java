package cabinet.runtime.draw;

import cabinet.api.Blend;

/** The transform, clip, opacity and blend mode that {@code push} saves. A transform that is not finite hides what follows. */
final class Pen {
    private static final double UNBOUNDED = 1e9;
    private static final int OPAQUE = 1 << 16;

    double originX;
    double originY;

    /** A shape is stretched by these and then turned by {@link #angle}. */
    double scaleX;

    double scaleY;

    /** For what keeps its proportions: the lesser of the two, without its sign. */
    double scale;

    double angle;

    double clipLeft;
    double clipTop;
    double clipRight;
    double clipBottom;
    Blend blend = Blend.NORMAL;

    /** Whether shapes go into the list exactly as given, which is the common case worth a short cut. */
    boolean plain;

    /** Whether the pop that restores this pen ends a layer. Only saved pens have it, and it is not copied. */
    boolean beganLayer;

    // Where one unit across and one unit down lead.
    private double acrossX;
    private double acrossY;
    private double downX;
    private double downY;
    private int opacity;

    void reset() {
        dropTransform();
        opacity = OPAQUE;
        blend = Blend.NORMAL;
        plain = true;
        clipLeft = -UNBOUNDED;
        clipTop = -UNBOUNDED;
        clipRight = UNBOUNDED;
        clipBottom = UNBOUNDED;
    }

    void dropTransform() {
        originX = 0;
        originY = 0;
        scaleX = 1;
        scaleY = 1;
        scale = 1;
        angle = 0;
        acrossX = 1;
        acrossY = 0;
        downX = 0;
        downY = 1;
    }

    void set(Pen other) {
        setTransform(other);
        opacity = other.opacity;
        blend = other.blend;
        plain = other.plain;
        clipLeft = other.clipLeft;
        clipTop = other.clipTop;
        clipRight = other.clipRight;
        clipBottom = other.clipBottom;
    }

    void setTransform(Pen other) {
        originX = other.originX;
        originY = other.originY;
        scaleX = other.scaleX;
        scaleY = other.scaleY;
        scale = other.scale;
        angle = other.angle;
        acrossX = other.acrossX;
        acrossY = other.acrossY;
        downX = other.downX;
        downY = other.downY;
        plain = false;
    }

    double x(double x, double y) {
        return originX + x * acrossX + y * downX;
    }

    double y(double x, double y) {
        return originY + x * acrossY + y * downY;
    }

    /** The x that the transform takes to a point of the picture. */
    double sourceX(double x, double y) {
        return ((x - originX) * downY - (y - originY) * downX) / (scaleX * scaleY);
    }

    double sourceY(double x, double y) {
        return ((y - originY) * acrossX - (x - originX) * acrossY) / (scaleX * scaleY);
    }

    /** In a mirror, things turn the other way. */
    double turned(double by) {
        return angle + (scaleX * scaleY < 0 ? -by : by);
    }

    boolean isUneven() {
        return Math.abs(scaleX) > scale || Math.abs(scaleY) > scale;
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

    /** An animation that shrinks to nothing hides its shapes. */
    void scale(double factorX, double factorY) {
        double byX = factorX * factorY == 0 ? Double.NaN : factorX;
        acrossX *= byX;
        acrossY *= byX;
        downX *= factorY;
        downY *= factorY;
        scaleX *= byX;
        scaleY *= factorY;
        scale = Math.min(Math.abs(scaleX), Math.abs(scaleY));
        plain = false;
    }

    void rotate(double by) {
        double cos = Math.cos(by);
        double sin = Math.sin(by);
        double turnedX = acrossX * cos + downX * sin;
        double turnedY = acrossY * cos + downY * sin;
        downX = downX * cos - acrossX * sin;
        downY = downY * cos - acrossY * sin;
        acrossX = turnedX;
        acrossY = turnedY;
        angle = turned(by);
        plain = false;
    }

    void fade(double factor) {
        opacity = (int) (opacity * Math.max(0, Math.min(1, factor)));
        plain = false;
    }

    /** The opacity and blend mode apply to the layer as a whole, and so not again to what is in it. */
    void enterLayer() {
        opacity = OPAQUE;
        blend = Blend.NORMAL;
    }

    void clip(double x, double y, double width, double height) {
        double centerX = x(x + width / 2, y + height / 2);
        double centerY = y(x + width / 2, y + height / 2);
        double halfWidth = (Math.abs(width * acrossX) + Math.abs(height * downX)) / 2;
        double halfHeight = (Math.abs(width * acrossY) + Math.abs(height * downY)) / 2;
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
