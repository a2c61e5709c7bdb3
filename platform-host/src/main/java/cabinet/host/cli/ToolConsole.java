package cabinet.host.cli;

import static cabinet.runtime.text.Messages.message;

import cabinet.runtime.protocol.Console;
import cabinet.runtime.text.LineReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Connects a tool to the standard streams and the user's files. */
final class ToolConsole implements Console, AutoCloseable {
    private static final Duration BETWEEN_REPORTS = Duration.ofSeconds(2);

    private final Streams streams;
    private final LineReader standardInput;
    private final List<LineReader> files = new ArrayList<>();
    private long lastReport = System.nanoTime();

    ToolConsole(Streams streams) {
        this.streams = streams;
        standardInput = LineReader.open("-", streams.in());
    }

    @Override
    public void print(String line) {
        streams.print(line);
    }

    @Override
    public void warn(String line) {
        streams.warn(line);
    }

    @Override
    public synchronized void progress(double fraction) {
        if (System.nanoTime() - lastReport > BETWEEN_REPORTS.toNanos()) {
            lastReport = System.nanoTime();
            streams.warn(message("cli.working", Math.round(fraction * 100)));
        }
    }

    @Override
    public synchronized LineSource open(String file) {
        if (file.equals("-")) {
            return standardInput::next;
        }
        LineReader reader = LineReader.open(file, streams.in());
        files.add(reader);
        return reader::next;
    }

    @Override
    public synchronized void close() {
        files.forEach(LineReader::close);
    }
}
