package cabinet.host.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.runtime.process.PrintedLines;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.function.Consumer;

/** While it is open, a plugin in this process has standard streams like a child's: no input, and its output made harmless. */
public final class Redirection implements AutoCloseable {
    private final InputStream in = System.in;
    private final PrintStream out = System.out;
    private final PrintStream err = System.err;
    private final PrintStream printed;

    public Redirection(Consumer<String> receiver) {
        printed = new PrintStream(new PrintedLines(receiver), true, UTF_8);
        System.setIn(InputStream.nullInputStream());
        System.setOut(printed);
        System.setErr(printed);
    }

    @Override
    public void close() {
        System.setIn(in);
        System.setOut(out);
        System.setErr(err);
        printed.close();
    }
}
