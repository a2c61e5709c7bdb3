package cabinet.host.widgets;

import cabinet.api.Canvas;

/** An upright rectangle in the units of the host's screens. */
public record Box(double x, double y, double width, double height) {
    public static final Box SCREEN = new Box(0, 0, 1280, 720);
    /** The screen with whatever lies around it in a window of another shape. */
    public static final Box WINDOW = new Box(-10_000, -10_000, 21_280, 20_720);

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public double centerX() {
        return x + width / 2;
    }

    public double centerY() {
        return y + height / 2;
    }

    public boolean contains(double pointX, double pointY) {
        return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
    }

    public Box inset(double margin) {
        return new Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
    }

    public Box moved(double dx, double dy) {
        return new Box(x + dx, y + dy, width, height);
    }

    /** The largest box of the given proportions in the middle of this one. */
    public Box fit(double shapeWidth, double shapeHeight) {
        double scale = Math.min(width / shapeWidth, height / shapeHeight);
        return new Box(
                centerX() - shapeWidth * scale / 2,
                centerY() - shapeHeight * scale / 2,
                shapeWidth * scale,
                shapeHeight * scale);
    }

    public Box towards(Box other, double fraction) {
        return new Box(
                x + (other.x - x) * fraction,
                y + (other.y - y) * fraction,
                width + (other.width - width) * fraction,
                height + (other.height - height) * fraction);
    }

    public void fill(Canvas canvas, double radius, int color) {
        canvas.roundRect(x, y, width, height, radius, color);
    }

    public void outline(Canvas canvas, double radius, double thickness, int color) {
        canvas.outline(x, y, width, height, radius, thickness, color);
    }
}
