package cabinet.api;

import java.util.List;

/** A picture from {@link Assets}, or a part of one. Immutable; two are equal if they show the same part the same way round. */
public interface Sprite {
    /** Returns the width in pixels. */
    int width();

    /** Returns the height in pixels. */
    int height();

    /** Returns a part of this sprite, in pixels from its top left corner. */
    Sprite region(int x, int y, int width, int height);

    /** Returns this sprite cut into frames of one size, row by row. What is left over at the right and bottom is dropped. */
    List<Sprite> frames(int width, int height);

    /** Returns this sprite mirrored left to right. It is drawn in the same place, and asking again allocates nothing. */
    Sprite flippedX();

    /** Returns this sprite mirrored top to bottom. */
    Sprite flippedY();

    /**
     * Returns this sprite with hard edges between its pixels wherever it is enlarged, as all sprites have in a game of {@link
     * Listing#pixelArt}.
     */
    Sprite nearest();
}
