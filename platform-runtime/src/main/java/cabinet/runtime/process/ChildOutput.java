package cabinet.runtime.process;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;

/** Drains what a child prints, so that it never blocks on a full pipe. */
final class ChildOutput {
    private final PrintedLines lines;
    private final Thread thread;

    ChildOutput(InputStream stream, Consumer<String> receiver) {
        lines = new PrintedLines(receiver);
        thread = new Thread(() -> drain(stream), "game output");
        thread.setDaemon(true);
        thread.start();
    }

    private void drain(InputStream stream) {
        try (stream;
                lines) {
            stream.transferTo(lines);
        } catch (IOException killed) {
            // Ending a process closes its pipe under the reader.
        }
    }

    boolean isDrained() {
        return !thread.isAlive();
    }

    /** The last lines of a child that has ended. */
    String lastWords() throws InterruptedException {
        thread.join(500);
        return lines.lastLines();
    }
}
