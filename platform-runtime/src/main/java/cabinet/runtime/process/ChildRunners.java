package cabinet.runtime.process;

import cabinet.runtime.protocol.Runner;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Child JVMs, of which one may wait warm. */
final class ChildRunners implements Runners {
    private final Supplier<ChildOptions> options;
    private final List<ChildProcess> started = new ArrayList<>();
    private @Nullable ChildRunner spare;
    private int spareHeap;
    private List<String> spareArguments = List.of();
    private boolean closed;

    ChildRunners(Supplier<ChildOptions> options) {
        this.options = options;
    }

    @Override
    public synchronized Runner take() {
        ChildOptions wanted = options.get();
        ChildRunner ready = spare;
        if (ready != null
                && ready.isAlive()
                && spareArguments.equals(wanted.jvmArguments())
                && spareHeap == wanted.heapMegabytes()) {
            spare = null;
            return ready;
        }
        dropSpare();
        return start(wanted, false);
    }

    @Override
    public synchronized void prepareSpare() {
        if (spare == null && !closed) {
            ChildOptions wanted = options.get();
            spare = start(wanted, true);
            spareHeap = wanted.heapMegabytes();
            spareArguments = wanted.jvmArguments();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        dropSpare();
        started.forEach(ChildProcess::killAndAwait);
    }

    private ChildRunner start(ChildOptions wanted, boolean warmUp) {
        ChildRunner runner = new ChildRunner(wanted, warmUp);
        started.removeIf(ChildProcess::isGone);
        runner.process().ifPresent(started::add);
        return runner;
    }

    private void dropSpare() {
        if (spare != null) {
            spare.close();
            spare = null;
        }
    }
}
