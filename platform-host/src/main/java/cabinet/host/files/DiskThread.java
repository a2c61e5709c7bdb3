package cabinet.host.files;

import static cabinet.runtime.text.Messages.message;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;

/** Does slow work in the order given, so that the caller never waits. A failure is told to the player, not thrown: each
 * piece of work comes with the key of the message that says what failed, and the file or game that the message names.
 */
public final class DiskThread implements AutoCloseable {
    private final ExecutorService executor;
    private final Problems problems;
    private final List<Runnable> lastTries = new CopyOnWriteArrayList<>();

    public interface Step {
        void run() throws Exception;
    }

    public DiskThread(String name, Problems problems) {
        this.problems = problems;
        executor = Executors.newSingleThreadExecutor(work -> new Thread(work, name));
    }

    public void run(String failure, Object subject, Step step) {
        submit(failure, subject, () -> attempt(failure, subject, step));
    }

    /** The future never fails: where the work does, it holds the fallback. */
    public <T> CompletableFuture<T> ask(String failure, Object subject, T fallback, Callable<T> work) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        boolean taken = submit(failure, subject, () -> {
            try {
                attempt(failure, subject, () -> answer.complete(work.call()));
            } finally {
                answer.complete(fallback);
            }
        });
        return taken ? answer : CompletableFuture.completedFuture(fallback);
    }

    /** Runs a step on the calling thread, and returns whether it succeeded. */
    public boolean attempt(String failure, Object subject, Step step) {
        try {
            step.run();
            return true;
        } catch (Exception e) {
            problems.failed(message(failure, subject), e);
            return false;
        }
    }

    private boolean submit(String failure, Object subject, Runnable work) {
        try {
            executor.execute(work);
            return true;
        } catch (RejectedExecutionException e) {
            problems.failed(message(failure, subject), new ExplainedException(message("files.closing"), e));
            return false;
        }
    }

    /** Closing runs this first, so that it can give the thread again whatever could not be saved. */
    public void beforeClosing(Runnable lastTry) {
        lastTries.add(lastTry);
    }

    /** Waits for all the work given so far. */
    @Override
    public void close() {
        lastTries.forEach(Runnable::run);
        executor.shutdown();
        try {
            if (!executor.awaitTermination(30, TimeUnit.SECONDS)) {
                problems.tell(message("files.no_answer"));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
