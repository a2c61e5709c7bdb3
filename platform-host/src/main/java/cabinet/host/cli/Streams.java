package cabinet.host.cli;

import static cabinet.runtime.text.Messages.message;
import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.runtime.text.BadInputException;
import cabinet.runtime.text.PlainText;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.Properties;
import java.util.function.BooleanSupplier;

/**
 * The three standard streams. Text goes out with no control character but tab and line feed, and as UTF-8 unless it goes to
 * a Windows console.
 */
public final class Streams {
    private final InputStream in;
    private final PrintStream out;
    private final PrintStream err;

    public Streams(InputStream in, OutputStream out, OutputStream err) {
        this(in, out, UTF_8, err, UTF_8);
    }

    private Streams(InputStream in, OutputStream out, Charset outCharset, OutputStream err, Charset errCharset) {
        this.in = in;
        this.out = new PrintStream(out, false, outCharset);
        this.err = new PrintStream(err, false, errCharset);
    }

    /** Those of this process, whatever {@link System#out} has been or will be set to. */
    @SuppressWarnings("SystemConsoleNull")
    public static Streams ofProcess() {
        // Java 22 to 24 have a console even when the streams are redirected.
        BooleanSupplier atConsole = () -> Runtime.version().feature() >= 25 && System.console() != null;
        return new Streams(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                charsetOf("stdout", System.getProperties(), atConsole),
                new FileOutputStream(FileDescriptor.err),
                charsetOf("stderr", System.getProperties(), atConsole));
    }

    /**
     * Java 17 names a stream's charset only at a console. Later ones always name one, and for a file or pipe it is the
     * system's own, which in East Asia is also the console's.
     */
    static Charset charsetOf(String stream, Properties system, BooleanSupplier atConsole) {
        if (!system.getProperty("os.name", "").startsWith("Windows")) {
            return UTF_8;
        }
        String named = system.getProperty(stream + ".encoding", "UTF-8");
        boolean redirected = named.equals(system.getProperty("native.encoding")) && !atConsole.getAsBoolean();
        String name = system.getProperty("sun." + stream + ".encoding", redirected ? "UTF-8" : named);
        return Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
    }

    public InputStream in() {
        return in;
    }

    /**
     * Writes a line of results to standard output.
     *
     * @throws BadInputException if nobody reads it any more, or the disk is full
     */
    public void print(String line) {
        write(out, line);
        if (out.checkError()) {
            throw new BadInputException(message("cli.no_output"));
        }
    }

    /** Writes a line to standard error. */
    public void warn(String line) {
        write(err, line);
    }

    private static void write(PrintStream stream, String line) {
        stream.print(PlainText.of(line) + "\n");
        stream.flush();
    }
}
