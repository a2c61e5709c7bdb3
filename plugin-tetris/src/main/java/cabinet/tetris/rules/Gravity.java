package cabinet.tetris.rules;

/** Falling speeds, in fixed point so that they add up the same everywhere. */
public final class Gravity {
    public static final long ONE_ROW = 1L << 32;

    /** Twenty rows in a sixtieth of a second. */
    private static final long FASTEST = 20 * 60 * ONE_ROW / Ticks.PER_SECOND;

    private static final int FIRST_LEVEL_AT_FASTEST = 19;

    private Gravity() {}

    /** Returns the fall in one tick, rounded up so that a whole period always gives a whole row. Level 0 has none. */
    public static long perTick(int level) {
        if (level <= 0) {
            return 0;
        }
        if (level >= FIRST_LEVEL_AT_FASTEST) {
            return FASTEST;
        }
        double secondsPerRow = StrictMath.pow(0.8 - 0.007 * (level - 1), level - 1);
        return (long) Math.ceil(ONE_ROW / (secondsPerRow * Ticks.PER_SECOND));
    }
}
