package cabinet.runtime.testkit;

import cabinet.runtime.draw.Described;

/**
 * One shape of a frame. Its bounds are the upright box around it in logical units, after the transform and before the
 * clip. Text is measured only by the host, so its bounds are its anchor, with no width or height.
 */
public final class Drawn {
    private final Described shape;

    Drawn(Described shape) {
        this.shape = shape;
    }

    /** Returns the left edge. */
    public double x() {
        return shape.x();
    }

    /** Returns the top edge. */
    public double y() {
        return shape.y();
    }

    /** Returns the width. */
    public double width() {
        return shape.width();
    }

    /** Returns the height. */
    public double height() {
        return shape.height();
    }

    /** Returns the colour, with any fading applied: a gradient's top one, or a sprite's tint. */
    public int color() {
        return shape.color();
    }

    /** Returns the text, or {@code ""} for any other shape. */
    public String text() {
        return shape.text();
    }

    /** Returns a description for people to read, whose form may change. */
    @Override
    public String toString() {
        return shape.toString();
    }
}
