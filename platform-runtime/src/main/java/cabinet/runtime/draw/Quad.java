package cabinet.runtime.draw;

import java.nio.ByteBuffer;

/**
 * The 32-byte record of one shape, exactly as the vertex shader reads it. Eight little-endian words:
 *
 * <pre>
 * 0-3  left, top, right, bottom before turning (floats)
 * 4    colour
 * 5    kind in the low 8 bits; above them the angle about the centre, in 2^-24 turns
 * 6-7  by kind: see the constants
 * </pre>
 *
 * No value in a record is a length or an index, so the host need not check them.
 */
public final class Quad {
    public static final int BYTES = 32;

    /** A box whose edges move to the nearest pixel while it is upright. Words 6-7: corner radius, border or 0. */
    public static final int BOX = 0;
    /** A thin box that keeps the same whole number of pixels across wherever it lies. Words 6-7 as for a box. */
    public static final int RULE = 1;
    /** A box that stays exactly where it is, as circles must to move smoothly. Words 6-7 as for a box. */
    public static final int ROUND = 2;
    /** A box with two colours. Word 6: the bottom colour. */
    public static final int GRADIENT = 3;
    /** Words 6-7: a {@link #region} of an image. */
    public static final int SPRITE = 4;
    /** Made only by the host. Words 6-7: a {@link #region} of the glyph atlas. */
    public static final int GLYPH = 5;
    /** Made only by the host. Words 0-3 and 6-7: three corners. In place of the angle, a bit for each opaque corner. */
    public static final int TRIANGLE = 6;

    static final int KIND_OFFSET = 20;
    static final double STEPS_PER_RADIAN = (1 << 24) / (2 * Math.PI);

    private Quad() {}

    /** Packs two floats into two words. */
    public static long pair(float first, float second) {
        return (Float.floatToRawIntBits(first) & 0xFFFFFFFFL) | (long) Float.floatToRawIntBits(second) << 32;
    }

    /** Packs words 4 and 5. */
    public static long paint(int color, int kind, int turn) {
        return (color & 0xFFFFFFFFL) | (long) kind << 32 | (long) turn << 40;
    }

    /** Returns an angle as {@link #paint} takes it. */
    public static int turn(double radians) {
        return (int) (long) (radians * STEPS_PER_RADIAN);
    }

    /** Packs a rectangle of texels into two words. */
    public static long region(int x, int y, int width, int height) {
        return x | (long) y << 16 | (long) width << 32 | (long) height << 48;
    }

    /** Returns the colour of the record at an offset. */
    public static int color(ByteBuffer quads, int at) {
        return quads.getInt(at + 16);
    }

    /** Returns the area of the record at an offset. */
    public static float area(ByteBuffer quads, int at) {
        return Math.abs(
                (quads.getFloat(at + 8) - quads.getFloat(at)) * (quads.getFloat(at + 12) - quads.getFloat(at + 4)));
    }

    /** Returns whether the record at an offset hides every pixel between its edges. */
    public static boolean isOpaqueUprightRectangle(ByteBuffer quads, int at) {
        return color(quads, at) >>> 24 == 0xFF && quads.getInt(at + KIND_OFFSET) == BOX && quads.getLong(at + 24) == 0;
    }
}
