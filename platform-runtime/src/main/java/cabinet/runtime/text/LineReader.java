package cabinet.runtime.text;

import static cabinet.runtime.text.Messages.message;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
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
    private final InputStream bytes;
    private @Nullable Reader characters;
    private boolean afterCarriageReturn;
    private int lineNumber;

    /** @param name what messages call the source */
    public LineReader(InputStream in, String name) {
        this.bytes = in;
        this.name = name;
    }

    /** Opens a file, or takes standard input for {@code "-"}. */
    public static LineReader open(String file, InputStream standardInput) {
        if (file.equals("-")) {
            return new LineReader(standardInput, message("text.standard_input"));
        }
        try {
            return new LineReader(Files.newInputStream(Path.of(file)), file);
        } catch (NoSuchFileException e) {
            throw new BadInputException(message("text.no_file", file));
        } catch (AccessDeniedException e) {
            throw new BadInputException(message("text.denied", file));
        } catch (IOException | InvalidPathException e) {
            throw new BadInputException(message("text.unreadable", file, String.valueOf(e.getMessage())));
        }
    }

    /** The same mistake, naming the source and the line last returned. */
    public BadInputException located(BadInputException mistake) {
        return new BadInputException(name + ", line " + lineNumber + ": " + mistake.getMessage());
    }

    /**
     * The next line without its end, or null after the last. Never reads past that line's end, so it suits a pipe.
     *
     * @throws BadInputException if the source cannot be read or the line is too long
     */
    public @Nullable String next() {
        try {
            if (characters == null) {
                characters = new BufferedReader(DecodedText.of(bytes).reader());
            }
            return readLine(characters);
        } catch (IOException e) {
            throw new BadInputException(message("text.unreadable", name, String.valueOf(e.getMessage())));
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
                throw new BadInputException(message("text.long_line", name, lineNumber));
            }
            line.append((char) c);
        }
        afterCarriageReturn = c == '\r';
        return line.toString();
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
