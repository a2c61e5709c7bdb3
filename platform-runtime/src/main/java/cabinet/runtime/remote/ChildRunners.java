package cabinet.runtime.remote;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Child JVMs, of which one may wait warm. */
final class ChildRunners implements Runners {
    private final Supplier<ChildOptions> options;
    private @Nullable ChildRunner spare;
    private int spareHeap;
    private boolean closed;

    ChildRunners(Supplier<ChildOptions> options) {
        this.options = options;
    }

    @Override
    public synchronized Runner take() {
        ChildOptions wanted = options.get();
        ChildRunner ready = spare;
        if (ready != null && ready.isAlive() && spareHeap == wanted.heapMegabytes()) {
            spare = null;
            return ready;
        }
        dropSpare();
        return new ChildRunner(wanted, false);
    }

    @Override
    public synchronized void prepareSpare() {
        if (spare == null && !closed) {
            ChildOptions wanted = options.get();
            spare = new ChildRunner(wanted, true);
            spareHeap = wanted.heapMegabytes();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        dropSpare();
    }

    private void dropSpare() {
        if (spare != null) {
            spare.close();
            spare = null;
        }
    }
}
