package cabinet.api;

import java.nio.file.Path;
import java.util.function.Supplier;

/** What background work and tools may use. Safe to call from any thread. */
public interface Workshop {
    /** Returns whether the answer is no longer wanted. Long work should look often, and then return anything. */
    boolean cancelled();

    /** Reports how far the work is, from 0 to 1, for {@link Canvas#progress}. A tool's shows on standard error. */
    void progress(double fraction);

    /**
     * Returns the one object of this type that the game keeps between questions, making it on first use. It may outlive
     * the run, and work on two topics may use it at once.
     */
    <T> T keep(Class<T> type, Supplier<? extends T> maker);

    /** Returns a folder of the game's own for files that it can make again. It may be missing or read-only. */
    Path cacheFolder();
}
