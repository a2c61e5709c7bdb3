package cabinet.host.plugins;

import cabinet.runtime.loading.Description;
import cabinet.runtime.remote.Runner;
import cabinet.runtime.remote.Runners;
import cabinet.runtime.run.GameFailure;
import cabinet.runtime.text.PlainText;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds out what one file after another holds, asking a single runner for as long as that goes well. */
final class JarReader implements AutoCloseable {
    static final String NOT_COPIED = "could not be copied to Cabinet's cache: ";

    private static final long LARGEST_JAR = 512L << 20;
    /** A zip's closing record, with the longest comment that may follow it. */
    private static final int LONGEST_TAIL = 22 + 0xFFFF;

    private final JarCache cache;
    private final Runners runners;
    private @Nullable Runner runner;
    private boolean closed;

    JarReader(JarCache cache, Runners runners) {
        this.cache = cache;
        this.runners = runners;
    }

    /**
     * The file as ready or rejected, or as reading if it lacks its end or changed meanwhile.
     *
     * @param onPluginId told before any plugin code runs
     */
    PluginFile read(Path file, Stamp stamp, Consumer<String> onPluginId) {
        try {
            String problem = plainProblem(file, stamp);
            if (!problem.isEmpty()) {
                return PluginFile.nameless(file, PluginFile.State.REJECTED, problem);
            }
            String hash = hasItsEnd(file) ? cache.copy(file, stamp) : null;
            if (hash == null || !stamp.equals(Stamp.of(file))) {
                return PluginFile.nameless(file, PluginFile.State.READING, "is still being copied");
            }
            return cache.reading(hash)
                    .filter(known -> known.failure() == null)
                    .orElseGet(() -> readCopy(hash, onPluginId))
                    .asFile(file, cache.copyOf(hash), hash);
        } catch (AccessDeniedException e) {
            return PluginFile.nameless(file, PluginFile.State.REJECTED, "cannot be read: permission denied");
        } catch (IOException e) {
            return PluginFile.nameless(
                    file, PluginFile.State.REJECTED, NOT_COPIED + PlainText.line(String.valueOf(e.getMessage()), 200));
        }
    }

    private static String plainProblem(Path file, Stamp stamp) {
        if (stamp.equals(Stamp.UNREADABLE)) {
            return Files.isSymbolicLink(file) ? "is a link to a file that is missing" : "cannot be read";
        } else if (FolderListing.hasExtension(file, ".zip")) {
            return "is a zip file; unzip it, and put the .jar from it in the plugins folder";
        }
        return stamp.size() > LARGEST_JAR ? "is larger than the limit of 512 MB for a plugin" : "";
    }

    /** Cheap enough to ask at every look at a large file that is arriving slowly. */
    private static boolean hasItsEnd(Path file) throws IOException {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            long start = Math.max(0, channel.size() - LONGEST_TAIL);
            channel.position(start);
            ByteBuffer tail = ByteBuffer.wrap(Channels.newInputStream(channel).readNBytes(LONGEST_TAIL));
            tail.order(ByteOrder.LITTLE_ENDIAN);
            for (int at = tail.limit() - 22; at >= 0; at--) {
                if (tail.getInt(at) == 0x06054B50 && closesTheFile(tail, at, start)) {
                    return true;
                }
            }
            return false;
        }
    }

    /** A jar stored within the jar has a closing record too, but one that fits neither the file's start nor its end. */
    private static boolean closesTheFile(ByteBuffer tail, int record, long tailStart) {
        long directoryEnd =
                Integer.toUnsignedLong(tail.getInt(record + 12)) + Integer.toUnsignedLong(tail.getInt(record + 16));
        return directoryEnd == tailStart + record || record + 22 + tail.getChar(record + 20) == tail.limit();
    }

    private Reading readCopy(String hash, Consumer<String> onPluginId) {
        Inspection inspection = Inspection.of(cache.copyOf(hash));
        onPluginId.accept(inspection.id());
        Reading reading;
        try {
            Description description = inspection.problem().isEmpty() ? describe(cache.copyOf(hash)) : Reading.NOTHING;
            reading = new Reading(inspection, description, null);
        } catch (GameFailure failure) {
            reading = new Reading(inspection, Reading.NOTHING, failure);
        }
        // Only a hang is slow to find out again; any other failure gets a new try at every start.
        if (reading.failure() == null || isHang(reading.failure())) {
            cache.keep(hash, reading);
        }
        return reading;
    }

    private static boolean isHang(GameFailure failure) {
        return failure.reason().startsWith("hung ");
    }

    private Description describe(Path copy) {
        boolean used = hasRunner();
        try {
            return runner().describe(copy);
        } catch (GameFailure failure) {
            dropRunner();
            if (used && !isHang(failure)) {
                // An earlier plugin may have left something behind in that process.
                return describe(copy);
            }
            throw failure;
        }
    }

    private synchronized boolean hasRunner() {
        return runner != null;
    }

    private synchronized Runner runner() {
        if (closed) {
            throw new GameFailure("was stopped");
        }
        if (runner == null) {
            runner = runners.take();
        }
        return runner;
    }

    private synchronized void dropRunner() {
        if (runner != null) {
            runner.close();
            runner = null;
        }
    }

    /** Any thread may call it, also during a read. */
    @Override
    public synchronized void close() {
        closed = true;
        dropRunner();
    }
}
