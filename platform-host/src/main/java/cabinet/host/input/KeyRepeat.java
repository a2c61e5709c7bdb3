package cabinet.host.input;

import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Repeats the control pressed last for as long as it is held. A stall brings one repeat, not a burst. */
final class KeyRepeat {
    private static final long DELAY_NANOS = 350_000_000;
    private static final long INTERVAL_NANOS = 60_000_000;

    private record Repeat(Control control, LongFunction<InputEvent> event) {}

    private @Nullable Repeat repeat;
    private long due;

    void start(long nanos, Control control, LongFunction<InputEvent> event) {
        repeat = new Repeat(control, event);
        due = nanos + DELAY_NANOS;
    }

    void released(Control control) {
        if (repeat != null && repeat.control.equals(control)) {
            stop();
        }
    }

    void stop() {
        repeat = null;
    }

    long nanosUntilDue(long now) {
        return repeat == null ? Long.MAX_VALUE : Math.max(0, due - now);
    }

    @Nullable
    InputEvent take(long now) {
        if (repeat == null || now - due < 0) {
            return null;
        }
        due = (now - due < INTERVAL_NANOS / 2 ? due : now) + INTERVAL_NANOS;
        return repeat.event.apply(now);
    }
}
