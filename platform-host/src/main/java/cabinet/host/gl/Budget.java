package cabinet.host.gl;

import static org.lwjgl.opengl.GL33C.glFinish;

import java.util.function.LongSupplier;

/**
 * Stops a runaway list from freezing the window: a million full-screen rectangles are within the limits, and would take
 * a software rasteriser an hour. Work is counted in filled pixels, and an ordinary frame never does enough to be timed.
 */
final class Budget {
    private static final long MAX_NANOS = 2_000_000_000L;
    private static final double PIXELS_BETWEEN_CHECKS = 1 << 26;

    private final Batch batch;
    private final LongSupplier nanoTime;
    private long start;
    private double pixels;
    private boolean spent;

    Budget(Batch batch, LongSupplier nanoTime) {
        this.batch = batch;
        this.nanoTime = nanoTime;
    }

    void reset() {
        start = nanoTime.getAsLong();
        pixels = 0;
        spent = false;
    }

    /** Returns whether so much filling is too little to need counting shape by shape. */
    static boolean isSmall(double pixels) {
        return pixels < PIXELS_BETWEEN_CHECKS;
    }

    void spend(double filledPixels) {
        pixels += filledPixels;
        if (!isSmall(pixels)) {
            pixels = 0;
            batch.flush();
            glFinish();
            spent = nanoTime.getAsLong() - start > MAX_NANOS;
        }
    }

    boolean isSpent() {
        return spent;
    }
}
