package cabinet.api;

import java.util.List;

/** A tool's arguments, input and output. */
public interface Terminal extends Workshop {
    /** Returns the words after the tool's name. */
    List<String> arguments();

    /**
     * Returns the lines of a file, or of standard input for {@code "-"}, read as they are needed. Byte order marks,
     * UTF-16 and all line ends are understood. A file that cannot be read, or a line over 1 MB, ends the tool with a
     * message and status 2.
     */
    Iterable<String> lines(String file);

    /** Writes a line of results to standard output. */
    void print(String line);

    /** Writes a line to standard error. */
    void warn(String line);
}
