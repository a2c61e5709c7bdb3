package cabinet.runtime.collision;

import cabinet.api.Shape;

/**
 * A shape rounded to whole steps, as four ints in an array. Two stamps settle nearly every pair with no look at the
 * shapes, which lie all over the heap. The tests return 1 or 0, as a branch on them could not be predicted.
 */
final class Stamp {
    /** A cell of a grid has 1024 steps each way, and no shape in it is wider. */
    static final int STEP_BITS = 10;

    static final int X = 0;
    static final int Y = 1;
    /** The core's half width and half height and the radius, in fields so wide that two sizes can be added at once. */
    static final int SIZE = 2;

    static final int INDEX = 3;
    static final int STRIDE = 4;

    private static final int FIELD = (1 << STEP_BITS) - 1;
    private static final int RADIUS_SHIFT = 2 * STEP_BITS;
    /** Marks the size of a stamp so far away that its position may have wrapped around or been cut off. */
    private static final int DOUBTFUL = 1 << (3 * STEP_BITS);

    private static final double NEAR = 0x1p30;
    private static final double FARTHEST = 0x1p48;
    /** More than the steps that rounding can take from, or add to, a gap or a sum of radii. */
    private static final int ERROR = 4;

    private Stamp() {}

    static void write(int[] stamps, int at, Shape shape, int index, double stepsPerUnit) {
        double x = shape.x() * stepsPerUnit;
        double y = shape.y() * stepsPerUnit;
        int halfWidth = (int) (shape.width() / 2 * stepsPerUnit);
        int halfHeight = (int) (shape.height() / 2 * stepsPerUnit);
        int round = shape.isCircle() ? -1 : 0;
        int size = ((halfWidth | halfHeight << STEP_BITS) & ~round) | (halfWidth << RADIUS_SHIFT & round);
        boolean near = Math.abs(x) < NEAR && Math.abs(y) < NEAR && stepsPerUnit > 0;
        stamps[at + X] = near ? (int) Math.floor(x) : wrapped(x);
        stamps[at + Y] = near ? (int) Math.floor(y) : wrapped(y);
        stamps[at + SIZE] = near ? size : size | DOUBTFUL;
        stamps[at + INDEX] = index;
    }

    private static int wrapped(double steps) {
        return (int) (long) Math.floor(Math.max(-FARTHEST, Math.min(FARTHEST, steps)));
    }

    /** Returns 0 if the boxes around two shapes are surely apart. */
    static int mayOverlap(int[] stamps, int a, int b) {
        int size = stamps[a + SIZE] + stamps[b + SIZE];
        int slack = (size >> RADIUS_SHIFT & FIELD) + 2 * ERROR;
        int gapX = Math.abs(stamps[a + X] - stamps[b + X]) - (size & FIELD) - slack;
        int gapY = Math.abs(stamps[a + Y] - stamps[b + Y]) - (size >> STEP_BITS & FIELD) - slack;
        return negative(gapX & gapY);
    }

    /** Returns 1 if two shapes that {@link #mayOverlap} surely do. */
    static int surelyOverlap(int[] stamps, int a, int b) {
        int size = stamps[a + SIZE] + stamps[b + SIZE];
        return inside(stamps, a, b, ERROR, 0) & negative((size >>> (3 * STEP_BITS)) - 1);
    }

    /** Returns 1 if two shapes that {@link #mayOverlap} surely do not, because a corner is round. */
    static int surelyApart(int[] stamps, int a, int b) {
        return 1 - inside(stamps, a, b, -ERROR, ERROR);
    }

    /** Does {@link Geometry#inside}, with steps added to the gaps and to the radius. */
    private static int inside(int[] stamps, int a, int b, int moreGap, int moreRadius) {
        int size = stamps[a + SIZE] + stamps[b + SIZE];
        int radius = (size >> RADIUS_SHIFT & FIELD) + moreRadius;
        int gapX = Math.abs(stamps[a + X] - stamps[b + X]) - (size & FIELD) + moreGap;
        int gapY = Math.abs(stamps[a + Y] - stamps[b + Y]) - (size >> STEP_BITS & FIELD) + moreGap;
        int outX = gapX * negative(~gapX);
        int outY = gapY * negative(~gapY);
        return negative((outX * outX + outY * outY - radius * radius) | (gapX & gapY));
    }

    private static int negative(int value) {
        return value >>> (Integer.SIZE - 1);
    }
}
