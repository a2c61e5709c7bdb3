package cabinet.api;

/** A picture from {@link Assets}, or a part of one. */
public interface Sprite {
    /** Returns the width in pixels. */
    int width();

    /** Returns the height in pixels. */
    int height();

    /** Returns a part of this sprite, in pixels from its top left corner. */
    Sprite region(int x, int y, int width, int height);
}
