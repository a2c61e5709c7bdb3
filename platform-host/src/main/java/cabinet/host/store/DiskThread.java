package cabinet.host.store;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;

/** Does slow work in the order given, so that the caller never waits. A failure is told to the player, not thrown. */
final class DiskThread implements AutoCloseable {
    private final ExecutorService executor;
    private final Problems problems;

    interface Step {
        void run() throws Exception;
    }

    DiskThread(String name, Problems problems) {
        this.problems = problems;
        executor = Executors.newSingleThreadExecutor(work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** @param task reads on from "Could not" */
    void run(String task, Step step) {
        submit(task, () -> attempt(task, step));
    }

    /** The future never fails: where the work does, it holds the fallback. */
    <T> CompletableFuture<T> ask(String task, T fallback, Callable<T> work) {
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
    boolean attempt(String task, Step step) {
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
