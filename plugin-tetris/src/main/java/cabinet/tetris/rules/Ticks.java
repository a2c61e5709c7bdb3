package cabinet.tetris.rules;

/** The game's unit of time. */
public final class Ticks {
    public static final int PER_SECOND = 240;

    private Ticks() {}

    /** Returns the nearest number of ticks. */
    public static int ofMillis(int millis) {
        return (millis * PER_SECOND + 500) / 1000;
    }

    public static long toMillis(long ticks) {
        return ticks * 1000 / PER_SECOND;
    }
}
