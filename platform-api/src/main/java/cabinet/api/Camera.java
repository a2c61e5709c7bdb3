package cabinet.api;

/**
 * Which part of a world the picture shows. Move it in {@code update} or {@code collide}, and give it to {@link
 * Canvas#camera(Camera)}. Since the rules own it, they can also tell where in the world the pointer is.
 */
public final class Camera {
    private final double width;
    private final double height;
    private double worldLeft;
    private double worldTop;
    private double worldWidth = Double.POSITIVE_INFINITY;
    private double worldHeight = Double.POSITIVE_INFINITY;
    private double x;
    private double y;
    private double zoom = 1;

    /** Makes a camera for a picture of this size, as given to {@link Listing#size}. At first it shows the world's top left. */
    public Camera(double width, double height) {
        this.width = width;
        this.height = height;
        x = width / 2;
        y = height / 2;
    }

    /** Keeps the picture within a rectangle of the world, such as a map, and returns this camera. One smaller than the picture is centred. */
    public Camera keepInside(double left, double top, double worldWidth, double worldHeight) {
        worldLeft = left;
        worldTop = top;
        this.worldWidth = worldWidth;
        this.worldHeight = worldHeight;
        moveTo(x, y);
        return this;
    }

    /** Puts a point of the world at the picture's centre. */
    public void moveTo(double newX, double newY) {
        x = worldLeft + within(newX - worldLeft, width / zoom, worldWidth);
        y = worldTop + within(newY - worldTop, height / zoom, worldHeight);
    }

    /** Goes a fraction of the way towards a point. Called in every tick, it follows that point smoothly. */
    public void follow(double targetX, double targetY, double fraction) {
        moveTo(x + (targetX - x) * fraction, y + (targetY - y) * fraction);
    }

    /** Sets how many units of the picture one unit of the world takes; 1 at first. */
    public void setZoom(double factor) {
        if (!(factor > 0 && Double.isFinite(factor))) {
            throw new IllegalArgumentException("A zoom must be a positive number, not " + factor);
        }
        zoom = factor;
        moveTo(x, y);
    }

    private static double within(double center, double seen, double world) {
        return Double.isInfinite(world)
                ? center
                : world <= seen ? world / 2 : Math.max(seen / 2, Math.min(world - seen / 2, center));
    }

    /** Returns the world's x at the picture's centre. */
    public double x() {
        return x;
    }

    /** Returns the world's y at the picture's centre. */
    public double y() {
        return y;
    }

    /** Returns how many units of the picture one unit of the world takes. */
    public double zoom() {
        return zoom;
    }

    /** Returns the world's x at an x in the picture, such as {@link Input#pointerX}. */
    public double worldX(double pictureX) {
        return x + (pictureX - width / 2) / zoom;
    }

    /** Returns the world's y at a y in the picture, such as {@link Input#pointerY}. */
    public double worldY(double pictureY) {
        return y + (pictureY - height / 2) / zoom;
    }
}
