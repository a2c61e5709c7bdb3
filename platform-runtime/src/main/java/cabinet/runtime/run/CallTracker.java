package cabinet.runtime.run;

import cabinet.runtime.failure.GameFailure;
import cabinet.runtime.failure.PluginCall;
import java.util.concurrent.atomic.AtomicLong;

/** Shows another thread where the game thread is and that it is getting on, at next to no cost to a tick. */
public final class CallTracker {
    private static final PluginCall[] CALLS = PluginCall.values();
    private static final int CALL_BITS = 4;

    private final AtomicLong shown = new AtomicLong(PluginCall.PLATFORM.ordinal());
    private long count;

    public void enter(PluginCall call) {
        shown.setOpaque(++count << CALL_BITS | call.ordinal());
    }

    /** A number that differs after every {@link #enter}. */
    public long progress() {
        return shown.getOpaque();
    }

    public PluginCall current() {
        return CALLS[(int) progress() & ((1 << CALL_BITS) - 1)];
    }

    public GameFailure blame(Throwable thrown) {
        return GameFailure.crash(current(), thrown);
    }
}
