package cabinet.acceptance.desktop;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Waits on conditions. The limit is generous, since it only matters when something is already wrong. */
public final class Await {
    static final Duration LIMIT = Duration.ofSeconds(60);
    private static final long PAUSE_NANOS = 20_000_000;

    private Await() {}

    /** Looks again and again until what it sees passes the test, and returns that. */
    public static <T> T until(String what, Supplier<T> look, Predicate<? super T> test) {
        long start = System.nanoTime();
        while (true) {
            T seen = look.get();
            if (test.test(seen)) {
                return seen;
            }
            if (System.nanoTime() - start > LIMIT.toNanos()) {
                throw new AssertionError("Gave up waiting for " + what + ". Last seen: " + seen);
            }
            LockSupport.parkNanos(PAUSE_NANOS);
        }
    }

    public static void until(String what, BooleanSupplier condition) {
        until(what, condition::getAsBoolean, holds -> holds);
    }
}
