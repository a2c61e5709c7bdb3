package cabinet.host.files;

import static cabinet.runtime.text.Messages.message;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Named locks between the Cabinets on one home. Each is one byte of a file that is never removed, and the system frees
 * it when its holder dies. Where locks cannot be had, as in a read-only home, every one is granted.
 */
@Singleton
public final class Locks implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration RETRY = Duration.ofMillis(5);

    private final Path folder;
    private @Nullable FileChannel channel;

    public interface Held extends AutoCloseable {
        @Override
        void close() throws IOException;
    }

    @Inject
    Locks(Home home) {
        this(home.data());
    }

    public Locks(Path folder) {
        this.folder = folder;
    }

    /** Null if another holds it. */
    public @Nullable Held tryAlone(String name) {
        try {
            return tryLock(name, false);
        } catch (OverlappingFileLockException heldInThisProcess) {
            return null;
        }
    }

    public Held alone(String name) throws IOException {
        return await(() -> tryAlone(name));
    }

    /** Keeps others from holding it alone until this is closed. */
    public void share(String name) throws IOException {
        try {
            await(() -> tryLock(name, true));
        } catch (OverlappingFileLockException sharedAlready) {
            // A process holds a lock only once.
        }
    }

    private static Held await(Supplier<@Nullable Held> attempt) throws IOException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        do {
            Held held = attempt.get();
            if (held != null) {
                return held;
            }
            LockSupport.parkNanos(RETRY.toNanos());
        } while (System.nanoTime() - deadline < 0);
        throw new ExplainedException(message("files.locked"));
    }

    private synchronized @Nullable Held tryLock(String name, boolean shared) {
        CRC32 position = new CRC32();
        position.update(name.getBytes(UTF_8));
        try {
            if (channel == null) {
                Disk.createFolder(folder);
                channel = FileChannel.open(folder.resolve(".lock"), CREATE, READ, WRITE);
            }
            FileLock lock = channel.tryLock(position.getValue(), 1, shared);
            return lock == null ? null : lock::release;
        } catch (IOException noLocksHere) {
            return () -> {};
        }
    }

    @Override
    public synchronized void close() throws IOException {
        if (channel != null) {
            channel.close();
        }
    }
}
