package cabinet.host.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** A private temporary folder, removed on closing or when the JVM is told to end. */
public final class ScratchFolder implements AutoCloseable {
    private final Path path;
    private final Thread onExit = new Thread(this::remove);

    public ScratchFolder(String prefix) throws IOException {
        path = Files.createTempDirectory(prefix).toAbsolutePath();
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    public Path path() {
        return path;
    }

    private void remove() {
        try (Stream<Path> files = Files.walk(path)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        } catch (IOException | UncheckedIOException e) {
            LoggerFactory.getLogger(ScratchFolder.class).debug("{} stays", path, e);
        }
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
