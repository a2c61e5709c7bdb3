package cabinet.slidepuzzle;

import cabinet.api.Terminal;
import cabinet.api.Tool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** A terminal and workshop that keeps all it is told. */
public final class FakeTerminal implements Terminal {
    public final List<String> printed = new ArrayList<>();
    public final List<String> warnings = new ArrayList<>();
    public final List<String> opened = new ArrayList<>();
    public final List<Double> progress = new CopyOnWriteArrayList<>();

    private final Map<Class<?>, Object> kept = new ConcurrentHashMap<>();
    private final Path cacheFolder;
    private List<String> arguments = List.of();
    private String input = "";
    private volatile boolean cancelled;

    /** Shares its cache with the runs of {@link Puzzles}, so that each table is built once. */
    public FakeTerminal() {
        this(Puzzles.CACHE);
    }

    public FakeTerminal(Path cacheFolder) {
        this.cacheFolder = cacheFolder;
    }

    public int run(Tool tool, String text, String... words) {
        input = text;
        arguments = List.of(words);
        try {
            return tool.run(this);
        } catch (Exception crash) {
            throw new AssertionError(crash);
        }
    }

    public void cancel() {
        cancelled = true;
    }

    @Override
    public List<String> arguments() {
        return arguments;
    }

    @Override
    public Iterable<String> lines(String file) {
        opened.add(file);
        return input.lines().toList();
    }

    @Override
    public void print(String line) {
        printed.add(line);
    }

    @Override
    public void warn(String line) {
        warnings.add(line);
    }

    @Override
    public boolean cancelled() {
        return cancelled;
    }

    @Override
    public void progress(double fraction) {
        progress.add(fraction);
    }

    @Override
    public <T> T keep(Class<T> type, Supplier<? extends T> maker) {
        return type.cast(kept.computeIfAbsent(type, key -> maker.get()));
    }

    @Override
    public Path cacheFolder() {
        return cacheFolder;
    }
}
