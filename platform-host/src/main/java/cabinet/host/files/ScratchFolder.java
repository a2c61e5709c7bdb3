package cabinet.host.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A private temporary folder, removed on closing or when the JVM is told to end. */
public final class ScratchFolder implements AutoCloseable {
    private final Path path;
    private final Thread onExit;

    public ScratchFolder(String prefix) throws IOException {
        path = Files.createTempDirectory(prefix).toAbsolutePath();
        onExit = new Thread(() -> Disk.deleteIfPossible(path));
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() {
        Disk.deleteIfPossible(path);
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException alreadyEnding) {
            // The hook then finds nothing left to do.
        }
    }
}
