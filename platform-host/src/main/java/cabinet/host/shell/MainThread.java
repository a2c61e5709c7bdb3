package cabinet.host.shell;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;

/** Hands work from any thread to the one that draws, and wakes that up. */
public final class MainThread implements Executor {
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final Runnable wake;

    public MainThread(Runnable wake) {
        this.wake = wake;
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
        wake.run();
    }

    /** Asks for a frame. */
    public void redraw() {
        execute(() -> {});
    }

    /** Runs what is waiting, and returns whether there was any. */
    public boolean drain() {
        boolean any = !tasks.isEmpty();
        for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
            task.run();
        }
        return any;
    }
}
