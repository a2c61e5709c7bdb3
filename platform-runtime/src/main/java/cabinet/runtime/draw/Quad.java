package cabinet.runtime.draw;

import java.nio.IntBuffer;

/**
 * The record of one shape, exactly as the vertex shader reads it. Eight 32-bit words:
 *
 * <pre>
 * 0-3  left, top, right, bottom before turning (floats)
 * 4    colour
 * 5    form: the kind in the low 8 bits; above them the angle about the centre, in 2^-24 turns
 * 6-7  detail, by kind: see the constants
 * </pre>
 *
 * No value in a record is a length or an index, so the host need not check them.
 */
public final class Quad {
    public static final int WORDS = 8;
    public static final int BYTES = WORDS * Integer.BYTES;

    /** A box whose edges move to the nearest pixel while it is upright. Detail: corner radius, border or 0. */
    public static final int BOX = 0;
    /** A thin box that keeps the same whole number of pixels across wherever it lies. Detail as for a box. */
    public static final int RULE = 1;
    /** A box that stays exactly where it is, as circles must to move smoothly. Detail as for a box. */
    public static final int ROUND = 2;
    /** A box with two colours. Detail: the bottom colour. */
    public static final int GRADIENT = 3;
    /** Detail: a {@link #region} of an image. */
    public static final int SPRITE = 4;
    /** A sprite whose outermost texels are all transparent. */
    public static final int CUTOUT = 5;
    /** Made only by the host, in pixels. Detail: a {@link #region} of the glyph atlas. */
    public static final int GLYPH = 6;
    /** Made only by the host. Words 0-3 and 6-7: three corners in pixels. As its turn, a bit for each opaque corner. */
    public static final int TRIANGLE = 7;

    /** A sprite whose edges move to the nearest pixel while it is upright, so that its texels are all of one size. */
    public static final int PIXELS = 8;

    static final int FORM = 5;

    private static final double STEPS_PER_RADIAN = (1 << 24) / (2 * Math.PI);

    private Quad() {}

    /** Writes a record at an index into an array. */
    public static void write(
            int[] words, int at, float left, float top, float right, float bottom, int color, int form, long detail) {
        // Storing the last word first lets the compiler drop most of the bounds checks.
        words[at + 7] = (int) (detail >> 32);
        words[at] = Float.floatToRawIntBits(left);
        words[at + 1] = Float.floatToRawIntBits(top);
        words[at + 2] = Float.floatToRawIntBits(right);
        words[at + 3] = Float.floatToRawIntBits(bottom);
        words[at + 4] = color;
        words[at + FORM] = form;
        words[at + 6] = (int) detail;
    }

    /** Packs a kind and a {@link #turn}. */
    public static int form(int kind, int turn) {
        return kind | turn << 8;
    }

    /** Returns an angle in steps, of which the low 24 bits count. */
    public static int turn(double radians) {
        // Adding 1.5 * 2^52 leaves the rounded integer in the low bits, and costs far less than a cast.
        return (int) Double.doubleToRawLongBits(radians * STEPS_PER_RADIAN + 0x1.8p52);
    }

    /** Packs two floats as a detail. */
    public static long pair(float first, float second) {
        return (Float.floatToRawIntBits(first) & 0xFFFFFFFFL) | (long) Float.floatToRawIntBits(second) << 32;
    }

    /** Packs a rectangle of texels as a detail. */
    public static long region(int x, int y, int width, int height) {
        return x | (long) y << 16 | (long) width << 32 | (long) height << 48;
    }

    public static float left(IntBuffer quads, int quad) {
        return floatAt(quads, quad, 0);
    }

    public static float top(IntBuffer quads, int quad) {
        return floatAt(quads, quad, 1);
    }

    public static float right(IntBuffer quads, int quad) {
        return floatAt(quads, quad, 2);
    }

    public static float bottom(IntBuffer quads, int quad) {
        return floatAt(quads, quad, 3);
    }

    /** Returns the area between the edges; infinity for a kind that only the host makes, as its edges bound nothing. */
    public static float area(IntBuffer quads, int quad) {
        if (kind(quads, quad) >= GLYPH && kind(quads, quad) != PIXELS) {
            return Float.POSITIVE_INFINITY;
        }
        return Math.abs((right(quads, quad) - left(quads, quad)) * (bottom(quads, quad) - top(quads, quad)));
    }

    public static int color(IntBuffer quads, int quad) {
        return quads.get(quad * WORDS + 4);
    }

    public static long detail(IntBuffer quads, int quad) {
        return pair(floatAt(quads, quad, 6), border(quads, quad));
    }

    public static boolean isUprightOutline(IntBuffer quads, int quad) {
        return quads.get(quad * WORDS + FORM) == BOX && border(quads, quad) > 0;
    }

    static int kind(IntBuffer quads, int quad) {
        return quads.get(quad * WORDS + FORM) & 0xFF;
    }

    static double angle(IntBuffer quads, int quad) {
        return (quads.get(quad * WORDS + FORM) >> 8) / STEPS_PER_RADIAN;
    }

    static float border(IntBuffer quads, int quad) {
        return floatAt(quads, quad, 7);
    }

    /** Returns whether a record hides every pixel between its edges. */
    public static boolean isOpaqueUprightRectangle(IntBuffer quads, int quad) {
        return color(quads, quad) >>> 24 == 0xFF
                && quads.get(quad * WORDS + FORM) == BOX
                && floatAt(quads, quad, 6) == 0
                && border(quads, quad) == 0;
    }

    private static float floatAt(IntBuffer quads, int quad, int word) {
        return Float.intBitsToFloat(quads.get(quad * WORDS + word));
    }
}
