package cabinet.runtime.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads text line by line however it was saved: UTF-8 or UTF-16, with or without a mark, and any line end. */
public final class LineReader implements AutoCloseable {
    /** In characters; also the limit on pasted text and answers. */
    public static final int LONGEST_LINE = 1 << 20;

    private final String name;
    private final PushbackInputStream bytes;
    private @Nullable Reader characters;
    private boolean afterCarriageReturn;
    private int lineNumber;

    /** @param name what messages call the source */
    public LineReader(InputStream in, String name) {
        this.bytes = new PushbackInputStream(in, 2);
        this.name = name;
    }

    /** Opens a file, or takes standard input for {@code "-"}. */
    public static LineReader open(String file, InputStream standardInput) {
        if (file.equals("-")) {
            return new LineReader(standardInput, "standard input");
        }
        try {
            return new LineReader(Files.newInputStream(Path.of(file)), file);
        } catch (NoSuchFileException e) {
            throw new BadInputException("There is no file " + file + ".");
        } catch (AccessDeniedException e) {
            throw new BadInputException("Cannot read " + file + ": permission denied.");
        } catch (IOException | InvalidPathException e) {
            throw new BadInputException("Cannot read " + file + ": " + e.getMessage());
        }
    }

    public String name() {
        return name;
    }

    /** The number of the line last returned, from 1. */
    public int lineNumber() {
        return lineNumber;
    }

    /**
     * The next line without its end, or null after the last. Never reads past that line's end, so it suits a pipe.
     *
     * @throws BadInputException if the source cannot be read or the line is too long
     */
    public @Nullable String next() {
        try {
            if (characters == null) {
                characters = new BufferedReader(new InputStreamReader(bytes, sniffCharset()));
            }
            return readLine(characters);
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + name + ": " + e.getMessage());
        }
    }

    private @Nullable String readLine(Reader reader) throws IOException {
        StringBuilder line = new StringBuilder();
        int c = reader.read();
        if (afterCarriageReturn && c == '\n') {
            c = reader.read();
        }
        // Files joined with cat carry a mark at the start of any line.
        if (c == '\uFEFF') {
            c = reader.read();
        }
        if (c < 0) {
            return null;
        }
        lineNumber++;
        for (; c >= 0 && c != '\n' && c != '\r'; c = reader.read()) {
            if (line.length() == LONGEST_LINE) {
                throw new BadInputException(name + ", line " + lineNumber + ": longer than the limit of 1 MB.");
            }
            line.append((char) c);
        }
        afterCarriageReturn = c == '\r';
        return line.toString();
    }

    private Charset sniffCharset() throws IOException {
        byte[] start = bytes.readNBytes(2);
        bytes.unread(start);
        return charsetOf(start);
    }

    /** UTF-16 or UTF-8, going by a text's first two bytes. */
    public static Charset charsetOf(byte[] start) {
        if (start.length >= 2 && ((start[0] == -1 && start[1] == -2) || (start[0] != 0 && start[1] == 0))) {
            return StandardCharsets.UTF_16LE;
        }
        if (start.length >= 2 && ((start[0] == -2 && start[1] == -1) || (start[0] == 0 && start[1] != 0))) {
            return StandardCharsets.UTF_16BE;
        }
        return UTF_8;
    }

    @Override
    public void close() {
        try {
            bytes.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
