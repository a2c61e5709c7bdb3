package cabinet.host.saves;

import cabinet.host.files.DiskThread;
import cabinet.host.files.Home;
import cabinet.host.files.Locks;
import cabinet.host.records.Records;
import cabinet.host.records.Standing;
import cabinet.runtime.journal.Replay;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;

/**
 * Does what spans runs, records and jars. As with each of them, nothing but {@link #close} waits for the disk. Futures
 * complete on a background thread and never fail: what goes wrong is told to the player, and the future holds an empty
 * answer.
 */
@Singleton
public final class Store implements AutoCloseable {
    private final Home home;
    private final Locks locks;
    private final DiskThread fileThread;
    private final UnfinishedRuns unfinished;
    private final Records records;
    private final KeptJars jars;
    private boolean closed;

    @Inject
    Store(Home home, Locks locks, DiskThread fileThread, UnfinishedRuns unfinished, Records records, KeptJars jars) {
        this.home = home;
        this.locks = locks;
        this.fileThread = fileThread;
        this.unfinished = unfinished;
        this.records = records;
        this.jars = jars;
    }

    /** Call it after the first frame: opens the records ahead of their first use, and removes unused jars. */
    public void prepare() {
        records.open();
        jars.clean();
    }

    /**
     * Keeps a finished run: its replay, its record and what it remembers. Queries made after this call see it.
     *
     * @param replay with an outcome
     */
    public CompletableFuture<Standing> finish(Replay replay) {
        if (replay.seal().outcome() == null) {
            throw new IllegalArgumentException("The run has not finished.");
        }
        Replay copy = new Replay(replay.journal().copy(replay.header()), replay.seal());
        return records.add(copy, unfinished.seal(copy));
    }

    /** Waits until all is written, trying once more whatever could not be. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        jars.close();
        fileThread.close();
        records.close();
        fileThread.attempt("saves.not_unlocked", home.data(), locks::close);
    }
}
