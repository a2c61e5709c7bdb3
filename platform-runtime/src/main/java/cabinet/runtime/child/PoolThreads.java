package cabinet.runtime.child;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;

/** Makes the threads of a child's common pool, as for parallel streams, with the plugin's loader as their context. */
public final class PoolThreads implements ForkJoinPool.ForkJoinWorkerThreadFactory {
    /** The thread that asks for a worker is the plugin's own, or another worker. */
    @Override
    public ForkJoinWorkerThread newThread(ForkJoinPool pool) {
        ForkJoinWorkerThread thread = ForkJoinPool.defaultForkJoinWorkerThreadFactory.newThread(pool);
        thread.setContextClassLoader(Thread.currentThread().getContextClassLoader());
        return thread;
    }
}
