package cabinet.runtime.run;

import cabinet.api.Workshop;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The threads of one game's background work. Every open question has one, but new work waits while a few are still busy
 * with work that was cancelled, so their number is bounded however often a game asks.
 */
final class WorkThreads {
    private static final int MOST_CANCELLED = 4;

    private final Set<Workshop> running = ConcurrentHashMap.newKeySet();

    /** Returns whether it started. */
    boolean tryStart(Workshop question, Runnable work) {
        if (running.stream().filter(Workshop::cancelled).count() >= MOST_CANCELLED) {
            return false;
        }
        running.add(question);
        Thread thread = new Thread(
                () -> {
                    try {
                        work.run();
                    } finally {
                        running.remove(question);
                    }
                },
                "background work");
        thread.setDaemon(true);
        thread.start();
        return true;
    }
}
