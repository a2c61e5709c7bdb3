package cabinet.runtime.draw;

import java.util.Locale;

/**
 * One shape of a frame, for tests. Bounds are the upright box around it in logical units, after the transform and
 * before the clip. Text is measured only by the host, so its bounds are its anchor, with no width or height.
 */
public final class Drawn {
    /** What a shape is. */
    public enum Kind {
        /** A filled rectangle, rounded rectangle, circle or line. */
        FILL,
        /** An outline or ring. */
        OUTLINE,
        /** A gradient; its colour is the top one. */
        GRADIENT,
        /** A polygon. */
        POLYGON,
        /** A sprite; its colour is the tint. */
        SPRITE,
        /** Text. */
        TEXT
    }

    private final Kind kind;
    private final double x;
    private final double y;
    private final double width;
    private final double height;
    private final int color;
    private final String text;

    Drawn(Kind kind, double x, double y, double width, double height, int color, String text) {
        this.kind = kind;
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        this.color = color;
        this.text = text;
    }

    /** Returns what the shape is. */
    public Kind kind() {
        return kind;
    }

    /** Returns the left edge. */
    public double x() {
        return x;
    }

    /** Returns the top edge. */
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

    /** Returns the colour, with any fading applied. */
    public int color() {
        return color;
    }

    /** Returns the text, or {@code ""} for any other kind. */
    public String text() {
        return text;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%s %.2f,%.2f %.2fx%.2f #%08X %s", kind, x, y, width, height, color, text)
                .strip();
    }
}
