package cabinet.runtime.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.runtime.text.PlainText;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Takes what a game prints, and passes it on as harmless lines, thinned out if it floods. Safe for any thread. */
public final class PrintedLines extends OutputStream {
    private static final int LONGEST_LINE = 2000;
    private static final int LINES_AT_ONCE = 500;
    private static final int LINES_A_SECOND = 100;
    private static final int LINES_KEPT = 8;

    private final Consumer<String> receiver;
    private final byte[] line = new byte[LONGEST_LINE];
    private final Deque<byte[]> lastLines = new ArrayDeque<>();
    private int length;
    private double allowance = LINES_AT_ONCE;
    private long lastRefill = System.nanoTime();
    private boolean flooded;

    public PrintedLines(Consumer<String> receiver) {
        this.receiver = receiver;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int count) {
        for (int i = offset; i < offset + count; i++) {
            if (bytes[i] == '\n') {
                endLine();
            } else if (length < LONGEST_LINE && bytes[i] != '\r') {
                line[length++] = bytes[i];
            }
        }
    }

    private void endLine() {
        byte[] bytes = Arrays.copyOf(line, length);
        length = 0;
        lastLines.addLast(bytes);
        if (lastLines.size() > LINES_KEPT) {
            lastLines.removeFirst();
        }
        long now = System.nanoTime();
        allowance = Math.min(LINES_AT_ONCE, allowance + (now - lastRefill) * 1e-9 * LINES_A_SECOND);
        lastRefill = now;
        if (allowance >= 1) {
            allowance--;
            receiver.accept(text(bytes));
        } else if (!flooded) {
            flooded = true;
            receiver.accept("(The game prints too fast; most of its output is left out.)");
        }
    }

    private static String text(byte[] bytes) {
        return PlainText.of(new String(bytes, UTF_8));
    }

    synchronized String lastLines() {
        return lastLines.stream().map(PrintedLines::text).collect(Collectors.joining("\n"));
    }

    /** Passes on a last line that has no end. */
    @Override
    public synchronized void close() {
        if (length > 0) {
            endLine();
        }
    }
}
