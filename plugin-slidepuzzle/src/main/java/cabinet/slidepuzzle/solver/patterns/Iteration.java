package cabinet.slidepuzzle.solver.patterns;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/**
 * One pass of IDA*, as its workers share it. Each worker goes down to the first level that is too wide for one batch, and
 * there takes numbered shares. The solution in the lowest share wins, so the result does not depend on timing.
 */
final class Iteration {
    final Level root;
    final int length;
    final int shares;
    private final long nodeLimit;
    private final BooleanSupplier cancelled;
    private final AtomicInteger nextShare = new AtomicInteger();
    private final AtomicLong nodes = new AtomicLong();
    private volatile int solvedShare = Integer.MAX_VALUE;
    private volatile boolean gaveUp;
    private Optional<String> solution = Optional.empty();

    Iteration(Level root, int length, int shares, long nodeLimit, BooleanSupplier cancelled) {
        this.root = root;
        this.length = length;
        this.shares = shares;
        this.nodeLimit = nodeLimit;
        this.cancelled = cancelled;
    }

    int takeShare() {
        return nextShare.getAndIncrement();
    }

    boolean wants(int share) {
        return share < solvedShare && !gaveUp;
    }

    void count(long generated) {
        if (nodes.addAndGet(generated) > nodeLimit || cancelled.getAsBoolean()) {
            gaveUp = true;
        }
    }

    synchronized void solved(int share, String moves) {
        if (share < solvedShare) {
            solvedShare = share;
            solution = Optional.of(moves);
        }
    }

    synchronized Optional<String> solution() {
        return solution;
    }

    boolean gaveUp() {
        return gaveUp;
    }

    long nodes() {
        return nodes.get();
    }
}
