package cabinet.runtime.trial;

/** A way to play a journal. A sound game comes to the same states in all of them. */
public enum Manner {
    /** Feeds the input to a live run, doing any background work, and writes the journal that the others play back. */
    LIVE,
    PLAIN,
    /** With frames drawn between ticks, and a second of the ending. */
    DRAWN,
    /** As the second of two instances that take their ticks by turns. */
    TWINNED,
    /** With a wait after the first tick, so that even a clock read in seconds moves on. */
    SLOW;

    static final int SLOW_MILLIS = 1100;
    private static final int LATER_FRAMES_A_SECOND = 15;

    /** Whether {@link #DRAWN} draws a frame once this many ticks have run. */
    static boolean drawsAfter(long ticks, int tickRate) {
        return ticks < tickRate || ticks % (tickRate / LATER_FRAMES_A_SECOND) == 0;
    }
}
