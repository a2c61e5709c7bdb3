package cabinet.runtime.draw;

import cabinet.api.Blend;
import cabinet.api.Sprite;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One shape of a frame. Its bounds are the upright box around it in logical units, after the transform and before the
 * clip. A text's bounds are its anchor.
 *
 * @param color with any fading applied; of a gradient the top one, and of a sprite the tint
 * @param text {@code ""} for any other kind than text
 * @param source null for any other kind than a sprite
 */
public record Described(
        Kind kind,
        double x,
        double y,
        double width,
        double height,
        int color,
        String text,
        Blend blend,
        @Nullable Source source) {
    /** What a sprite shows. The region is a {@link Quad#region}. */
    public record Source(int image, long region, boolean flipX, boolean flipY) {
        public Sprite in(List<Image> images) {
            Sprite part = new ImageSprite(images.get(image))
                    .region((char) region, (char) (region >> 16), (char) (region >> 32), (char) (region >> 48));
            Sprite across = flipX ? part.flippedX() : part;
            return flipY ? across.flippedY() : across;
        }
    }
    /** What a shape is. */
    public enum Kind {
        /** A filled rectangle, rounded rectangle, circle or line. */
        FILL,
        /** An outline or ring. */
        OUTLINE,
        GRADIENT,
        POLYGON,
        SPRITE,
        TEXT,
        /** The end of a layer, which follows what was drawn on it. It has no bounds. */
        LAYER
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%s %.2f,%.2f %.2fx%.2f #%08X %s", kind, x, y, width, height, color, text)
                .strip();
    }
}
