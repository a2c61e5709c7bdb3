package cabinet.runtime.testkit;

import cabinet.api.Blend;
import cabinet.api.Sprite;
import cabinet.runtime.draw.Described;
import cabinet.runtime.draw.Image;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One shape of a frame. Its bounds are the upright box around it in logical units, after the transform and before the
 * clip. A text's bounds are its anchor, with no width or height. A layer comes after what was drawn on it, and has no
 * bounds.
 */
public final class Drawn {
    private final Described shape;

    private final List<Image> images;

    Drawn(Described shape, List<Image> images) {
        this.shape = shape;
        this.images = images;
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

    /** Returns a sprite equal to the one that was drawn, flipped if it came out mirrored; null for any other shape. */
    public @Nullable Sprite sprite() {
        return shape.source() == null ? null : shape.source().in(images);
    }

    /** Returns how it is combined with what lies beneath it. */
    public Blend blendMode() {
        return shape.blend();
    }

    /** Returns a description for people to read, whose form may change. */
    @Override
    public String toString() {
        return shape.toString();
    }
}
