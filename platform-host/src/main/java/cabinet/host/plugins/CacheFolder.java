package cabinet.host.plugins;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The folder of private copies. Every Cabinet that uses it shares one lock, so the last to leave knows that no run
 * needs a copy. If the home cannot be written to, a temporary folder stands in.
 */
final class CacheFolder {
    private static final Logger LOG = LoggerFactory.getLogger(CacheFolder.class);
    private static final String LOCK = ".lock";
    private static final String TEMPORARY = "cabinet-jars";

    private final Path path;
    private final boolean temporary;
    private @Nullable FileChannel channel;
    private @Nullable FileLock share;

    private CacheFolder(Path path, boolean temporary) {
        this.path = path;
        this.temporary = temporary;
    }

    static CacheFolder open(Path wanted) {
        try {
            return new CacheFolder(wanted, false).enter();
        } catch (IOException readOnly) {
            try {
                CacheFolder standIn = new CacheFolder(Files.createTempDirectory(TEMPORARY), true).enter();
                standIn.removeAbandonedNeighbours();
                return standIn;
            } catch (IOException e) {
                // Each jar will then say that it could not be copied.
                return new CacheFolder(wanted, false);
            }
        }
    }

    private CacheFolder enter() throws IOException {
        if (!Files.isWritable(Files.createDirectories(path))) {
            throw new IOException(path + " is read-only");
        }
        channel = openLock(path);
        try {
            share = channel.lock(0, 1, true);
        } catch (IOException | OverlappingFileLockException noLock) {
            LOG.debug("{} cannot be locked, so it will not be cleaned", path, noLock);
        }
        return this;
    }

    private static FileChannel openLock(Path folder) throws IOException {
        return FileChannel.open(
                folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    Path file(String name) {
        return path.resolve(name);
    }

    /** An empty file to fill and then move into place. The folder is made again if the user has deleted it. */
    Path draft() throws IOException {
        return Files.createFile(Files.createDirectories(path)
                .resolve(Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part"));
    }

    /** If no other Cabinet is here, removes every file but those named. */
    void leave(Supplier<Set<String>> neededNames) {
        try (FileChannel lock = channel) {
            if (lock != null && share != null && share.isValid()) {
                share.release();
                if (!temporary && lock.tryLock(0, 1, false) != null) {
                    Set<String> needed = neededNames.get();
                    removeFiles(path, name -> !name.equals(LOCK) && !needed.contains(name));
                }
            }
        } catch (IOException e) {
            LOG.debug("{} was not cleaned", path, e);
        }
        if (temporary) {
            removeFolder(path);
        }
    }

    /** Those of Cabinets that were killed. A young one may belong to a Cabinet that is about to lock it. */
    private void removeAbandonedNeighbours() throws IOException {
        try (var neighbours = Files.newDirectoryStream(requireNonNull(path.getParent()), TEMPORARY + "[0-9]*")) {
            for (Path other : neighbours) {
                FileStamp lock = Files.isSymbolicLink(other) ? null : FileStamp.of(other.resolve(LOCK));
                if (lock != null && !lock.isYoungerThan(Duration.ofMinutes(1)) && isAbandoned(other)) {
                    removeFolder(other);
                }
            }
        }
    }

    private boolean isAbandoned(Path folder) {
        try (FileChannel lock = openLock(folder)) {
            return Files.getOwner(folder).equals(Files.getOwner(path)) && lock.tryLock(0, 1, false) != null;
        } catch (IOException | OverlappingFileLockException inUse) {
            return false;
        }
    }

    private static void removeFolder(Path folder) {
        try {
            removeFiles(folder, name -> true);
            Files.delete(folder);
        } catch (IOException e) {
            LOG.debug("{} stays", folder, e);
        }
    }

    private static void removeFiles(Path folder, Predicate<String> unwanted) throws IOException {
        try (var files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                if (unwanted.test(String.valueOf(file.getFileName()))) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }
}
