package cabinet.runtime.child;

import cabinet.api.Terminal;
import cabinet.runtime.protocol.Console;
import cabinet.runtime.run.LoadedGame;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a tool sees of its console. */
final class ToolTerminal implements Terminal {
    private final LoadedGame game;
    private final List<String> arguments;
    private final Console console;
    private final AtomicInteger shownPercent = new AtomicInteger(-1);

    ToolTerminal(LoadedGame game, List<String> arguments, Console console) {
        this.game = game;
        this.arguments = arguments;
        this.console = console;
    }

    @Override
    public List<String> arguments() {
        return arguments;
    }

    @Override
    public Iterable<String> lines(String file) {
        return () -> Stream.generate(console.open(file)::next)
                .takeWhile(Objects::nonNull)
                .iterator();
    }

    @Override
    public void print(String line) {
        console.print(line);
    }

    @Override
    public void warn(String line) {
        console.warn(line);
    }

    @Override
    public boolean cancelled() {
        return false;
    }

    @Override
    public void progress(double fraction) {
        int percent = (int) (Math.max(0, Math.min(1, fraction)) * 100);
        if (shownPercent.getAndSet(percent) != percent) {
            console.progress(percent / 100.0);
        }
    }

    @Override
    public <T> T keep(Class<T> type, Supplier<? extends T> maker) {
        return game.keep(type, maker);
    }

    @Override
    public Path cacheFolder() {
        return game.cacheFolder();
    }
}
