package cabinet.host.window;

import java.util.function.LongSupplier;

/**
 * Says when the next frame is due. It never sleeps itself: the loop waits in {@link Window#waitEvents}, so that input
 * keeps exact times meanwhile.
 */
public final class FramePacer {
    /** With vsync the swap sets the pace; this looser limit only catches a driver that claims vsync and does not wait. */
    private static final double VSYNC_HEADROOM = 1.5;

    private final LongSupplier clock;
    private long period;
    private long due;

    /** Starts at 60 frames a second, on a clock in nanoseconds such as {@code System::nanoTime}. */
    public FramePacer(LongSupplier clock) {
        this.clock = clock;
        due = clock.getAsLong();
        period = periodOf(60);
    }

    /**
     * Sets the pace.
     *
     * @param vsync what {@link Window#setVsync} returned
     * @param refreshRate the display's, in hertz
     * @param frameCap frames a second, or 0 to follow the display
     */
    public void configure(boolean vsync, double refreshRate, int frameCap) {
        double rate;
        if (vsync) {
            // A cap at the display's own rate would beat against it and drop frames.
            rate = frameCap > 0 && frameCap < refreshRate - 1 ? frameCap : refreshRate * VSYNC_HEADROOM;
        } else {
            rate = frameCap > 0 ? frameCap : refreshRate;
        }
        period = periodOf(rate);
    }

    /** Returns how long to wait before beginning the next frame; 0 when it is due. */
    public long nanosUntilFrame() {
        return Math.max(0, due - clock.getAsLong());
    }

    /** Notes that a frame begins now. Slight lateness is made up for; a stall brings no burst of frames. */
    public void beginFrame() {
        long now = clock.getAsLong();
        long lateness = now - due;
        due = (lateness >= 0 && lateness < period / 2 ? due : now) + period;
    }

    private static long periodOf(double rate) {
        return Math.round(1e9 / rate);
    }
}
