package cabinet.runtime.draw;

import java.util.Locale;

/**
 * One shape of a frame. Its bounds are the upright box around it in logical units, after the transform and before the
 * clip. Text is measured only by the host, so its bounds are its anchor.
 *
 * @param color with any fading applied; of a gradient the top one, and of a sprite the tint
 * @param text {@code ""} for any other kind than text
 */
public record Described(Kind kind, double x, double y, double width, double height, int color, String text) {
    /** What a shape is. */
    public enum Kind {
        /** A filled rectangle, rounded rectangle, circle or line. */
        FILL,
        /** An outline or ring. */
        OUTLINE,
        GRADIENT,
        POLYGON,
        SPRITE,
        TEXT
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%s %.2f,%.2f %.2fx%.2f #%08X %s", kind, x, y, width, height, color, text)
                .strip();
    }
}
