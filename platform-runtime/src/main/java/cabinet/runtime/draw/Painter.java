package cabinet.runtime.draw;

/**
 * Receives a {@link DrawList} from back to front, in logical units. Counts and indexes are sound; a float may be
 * anything, NaN included. Arguments are reused, so they are valid only during the call.
 */
public interface Painter {
    /** Draws a run of {@link DrawList#quads}: sprites of one image, or with {@link DrawList#NO_IMAGE} other shapes. */
    void quads(int first, int count, int image);

    /** Replaces the clip for what follows. */
    void clip(float left, float top, float right, float bottom);

    /** Draws text, turned about its anchor. */
    void text(TextRun text, float x, float y, float angle, int color);

    /** Fills a polygon, given as x and y of each of {@code count} corners. The painter may overwrite the array. */
    void polygon(float[] corners, int count, int color);

    /** Returns false to leave out the rest of the list. */
    default boolean wantsMore() {
        return true;
    }
}
