package cabinet.host.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.runtime.text.BadInputException;
import cabinet.runtime.text.PlainText;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The three standard streams. All text goes out as UTF-8, with no control character but tab and line feed. */
public final class Streams {
    private final InputStream in;
    private final PrintStream out;
    private final PrintStream err;

    public Streams(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = new PrintStream(out, false, UTF_8);
        this.err = new PrintStream(err, false, UTF_8);
    }

    /** Those of this process, whatever {@link System#out} has been or will be set to. */
    public static Streams ofProcess() {
        return new Streams(
                System.in, new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err));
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
            throw new BadInputException("Cannot write to standard output.");
        }
    }

    /** Writes a line to standard error. */
    public void warn(String line) {
        write(err, line);
    }

    private static void write(PrintStream stream, String line) {
        stream.writeBytes((PlainText.of(line) + "\n").getBytes(UTF_8));
        stream.flush();
    }
}
