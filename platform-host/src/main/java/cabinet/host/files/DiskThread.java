package cabinet.host.files;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;

/** Does slow work in the order given, so that the caller never waits. A failure is told to the player, not thrown. */
public final class DiskThread implements AutoCloseable {
    private final ExecutorService executor;
    private final Problems problems;

    public interface Step {
        void run() throws Exception;
    }

    public DiskThread(String name, Problems problems) {
        this.problems = problems;
        executor = Executors.newSingleThreadExecutor(work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** @param task reads on from "Could not" */
    public void run(String task, Step step) {
        submit(task, () -> attempt(task, step));
    }

    /** The future never fails: where the work does, it holds the fallback. */
    public <T> CompletableFuture<T> ask(String task, T fallback, Callable<T> work) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        boolean taken = submit(task, () -> {
            try {
                attempt(task, () -> answer.complete(work.call()));
            } finally {
                answer.complete(fallback);
            }
        });
        return taken ? answer : CompletableFuture.completedFuture(fallback);
    }

    /** Runs a step on the calling thread, and returns whether it succeeded. */
    public boolean attempt(String task, Step step) {
        try {
            step.run();
            return true;
        } catch (Exception e) {
            problems.failed(task, e);
            return false;
        }
    }

    private boolean submit(String task, Runnable work) {
        try {
            executor.execute(work);
            return true;
        } catch (RejectedExecutionException e) {
            problems.tell("Could not " + task + ": Cabinet is closing.");
            return false;
        }
    }

    /** Waits for all the work given so far. */
    @Override
    public void close() {
        executor.shutdown();
        try {
            if (!executor.awaitTermination(30, TimeUnit.SECONDS)) {
                problems.tell("The disk does not answer; the latest changes may not have been saved.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
