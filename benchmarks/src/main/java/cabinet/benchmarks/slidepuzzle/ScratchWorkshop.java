package cabinet.benchmarks.slidepuzzle;

import cabinet.api.Workshop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A workshop whose cache starts empty and is deleted afterwards, so that tables are really built. */
final class ScratchWorkshop implements Workshop, AutoCloseable {
    private final Map<Class<?>, Object> kept = new ConcurrentHashMap<>();
    private final Path folder;

    ScratchWorkshop() throws IOException {
        folder = Files.createTempDirectory("cabinet-tables");
    }

    @Override
    public boolean cancelled() {
        return false;
    }

    @Override
    public void progress(double fraction) {}

    @Override
    public <T> T keep(Class<T> type, Supplier<? extends T> maker) {
        return type.cast(kept.computeIfAbsent(type, key -> maker.get()));
    }

    @Override
    public Path cacheFolder() {
        return folder;
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
    }
}
