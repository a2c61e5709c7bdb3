package cabinet.runtime.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.runtime.text.PlainText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** Drains what a child prints, so that it never blocks on a full pipe, and passes a bounded part of it on. */
final class ChildOutput {
    private static final int LONGEST_LINE = 2000;
    private static final int LINES_AT_ONCE = 500;
    private static final int LINES_A_SECOND = 100;
    private static final int LINES_KEPT = 8;

    private final Consumer<String> receiver;
    private final Deque<String> lastLines = new ArrayDeque<>();
    private final Thread thread;
    private double allowance = LINES_AT_ONCE;
    private long lastRefill = System.nanoTime();
    private boolean flooded;

    ChildOutput(InputStream stream, Consumer<String> receiver) {
        this.receiver = receiver;
        thread = new Thread(() -> drain(stream), "game output");
        thread.setDaemon(true);
        thread.start();
    }

    private void drain(InputStream stream) {
        byte[] chunk = new byte[1 << 16];
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try (stream) {
            for (int count = stream.read(chunk); count >= 0; count = stream.read(chunk)) {
                for (int i = 0; i < count; i++) {
                    if (chunk[i] == '\n') {
                        endLine(line);
                    } else if (line.size() < LONGEST_LINE && chunk[i] != '\r') {
                        line.write(chunk[i]);
                    }
                }
            }
        } catch (IOException killed) {
            // Ending a process closes its pipe under the reader.
        }
        if (line.size() > 0) {
            endLine(line);
        }
    }

    private void endLine(ByteArrayOutputStream bytes) {
        String line = PlainText.of(bytes.toString(UTF_8));
        bytes.reset();
        synchronized (lastLines) {
            lastLines.addLast(line);
            if (lastLines.size() > LINES_KEPT) {
                lastLines.removeFirst();
            }
        }
        long now = System.nanoTime();
        allowance = Math.min(LINES_AT_ONCE, allowance + (now - lastRefill) * 1e-9 * LINES_A_SECOND);
        lastRefill = now;
        if (allowance >= 1) {
            allowance--;
            receiver.accept(line);
        } else if (!flooded) {
            flooded = true;
            receiver.accept("(The game prints too fast; most of its output is left out.)");
        }
    }

    /** The last lines of a child that has ended. */
    String lastWords() throws InterruptedException {
        thread.join(500);
        synchronized (lastLines) {
            return String.join("\n", lastLines);
        }
    }
}
