package cabinet.host.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A private temporary folder, removed on closing or when the JVM is told to end. */
public final class ScratchFolder implements AutoCloseable {
    private final Path path;
    private final Thread onExit;
    private volatile boolean kept;

    public ScratchFolder(String prefix) throws IOException {
        this(Files.createTempDirectory(prefix).toAbsolutePath());
    }

    private ScratchFolder(Path path) {
        this.path = path;
        onExit = new Thread(this::remove);
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    /** For a folder that the caller is about to make. */
    public static ScratchFolder at(Path path) {
        return new ScratchFolder(path);
    }

    /** Leaves the folder where it is after all. */
    public void keep() {
        kept = true;
    }

    private void remove() {
        if (!kept) {
            Disk.deleteIfPossible(path);
        }
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() {
        remove();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException alreadyEnding) {
            // The hook then finds nothing left to do.
        }
    }
}
