package cabinet.host.saves;

import cabinet.host.files.Disk;
import cabinet.host.files.DiskThread;
import cabinet.host.files.Home;
import cabinet.host.files.Locks;
import cabinet.host.files.ProblemListener;
import cabinet.host.files.Problems;
import cabinet.host.records.Ledger;
import cabinet.host.records.Records;
import cabinet.host.records.Standing;
import cabinet.host.settings.Settings;
import cabinet.runtime.journal.Replay;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The door to all that Cabinet keeps. Making one touches no file. Apart from the first {@link #settings} and {@link
 * #close}, nothing waits for the disk. Futures complete on a background thread and never fail: what goes wrong is told to
 * the player, and the future holds an empty answer.
 */
public final class Store implements AutoCloseable {
    private final Home home;
    private final Disk disk;
    private final Problems problems;
    private final Locks locks;
    // Apart, so that neither rebuilding the records nor copying a large jar delays saving the run in progress.
    private final DiskThread fileThread;
    private final DiskThread recordThread;
    private final DiskThread jarThread;
    private final UnfinishedRuns unfinished;
    private final Records records;
    private final KeptJars jars;
    private @Nullable Settings settings;
    private boolean closed;

    /** @param onProblem gets, on any thread, a sentence for the player about whatever could not be read or saved */
    public Store(Home home, ProblemListener onProblem) {
        this(home, onProblem, new Disk());
    }

    Store(Home home, ProblemListener onProblem, Disk disk) {
        this.home = home;
        this.disk = disk;
        problems = new Problems(onProblem);
        locks = new Locks(home.data());
        fileThread = new DiskThread("store-files", problems);
        recordThread = new DiskThread("store-records", problems);
        jarThread = new DiskThread("store-jars", problems);
        Ledger ledger = new Ledger(home, disk);
        unfinished = new UnfinishedRuns(home, disk, locks, ledger, fileThread, problems);
        records = new Records(home, disk, locks, ledger, recordThread, problems);
        jars = new KeptJars(home, disk, locks, jarThread, records);
    }

    public Home home() {
        return home;
    }

    /** The first call reads settings.toml. */
    public synchronized Settings settings() {
        if (settings == null) {
            settings = new Settings(home, disk, locks, fileThread, problems);
        }
        return settings;
    }

    public UnfinishedRuns unfinished() {
        return unfinished;
    }

    public Records records() {
        return records;
    }

    public KeptJars jars() {
        return jars;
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
        fileThread.run("saves.replay_not_saved", home.replays(), unfinished::saveReplays);
        if (settings != null) {
            settings.flush();
        }
        jarThread.close();
        fileThread.close();
        records.close();
        recordThread.close();
        fileThread.attempt("saves.not_unlocked", home.data(), locks::close);
    }
}
