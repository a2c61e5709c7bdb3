package cabinet.api;

/** An upright box or a circle, placed by its centre. It is mutable, so a game keeps one for each body and moves it. */
public final class Shape {
    private final boolean circle;
    private final double width;
    private final double height;
    private double x;
    private double y;

    private Shape(boolean circle, double x, double y, double width, double height) {
        if (!(width >= 0 && height >= 0)) {
            throw new IllegalArgumentException("A shape cannot measure " + width + " by " + height);
        }
        this.circle = circle;
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
    }

    /** Makes a box around a centre. */
    public static Shape box(double x, double y, double width, double height) {
        return new Shape(false, x, y, width, height);
    }

    /** Makes a circle around a centre. */
    public static Shape circle(double x, double y, double radius) {
        return new Shape(true, x, y, 2 * radius, 2 * radius);
    }

    /** Puts the centre at a point. */
    public void moveTo(double newX, double newY) {
        x = newX;
        y = newY;
    }

    /** Moves the shape. */
    public void moveBy(double dx, double dy) {
        moveTo(x + dx, y + dy);
    }

    /** Returns whether this is a circle, whose width and height are its diameter. */
    public boolean isCircle() {
        return circle;
    }

    /** Returns the centre's x. */
    public double x() {
        return x;
    }

    /** Returns the centre's y. */
    public double y() {
        return y;
    }

    /** Returns the width. */
    public double width() {
        return width;
    }

    /** Returns the height. */
    public double height() {
        return height;
    }

    /** Returns the least x. */
    public double left() {
        return x - width / 2;
    }

    /** Returns the least y. */
    public double top() {
        return y - height / 2;
    }
}
