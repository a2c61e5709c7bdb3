package cabinet.host.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.Objects.requireNonNull;

import cabinet.runtime.text.PlainText;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** The log: cabinet.log, and the one before it. It is made when there is first something to say. */
public final class LogFile {
    static final int MOST_BYTES = 1 << 20;
    /** SLF4J makes its provider by itself, so the path reaches it through this system property. */
    static final String PROPERTY = "cabinet.log";

    private static final int LONGEST_ENTRY = 16_384;

    private final Path file;

    LogFile(Path file) {
        this.file = file;
    }

    /** Sends what is logged from now on to the home, and returns the file. Until then it goes nowhere. */
    public static Path start(Home home) {
        Path file = home.logs().resolve("cabinet.log");
        System.setProperty(PROPERTY, file.toString());
        return file;
    }

    /** Opens the file for each entry, so that several Cabinets can share it. */
    void write(String message, @Nullable Throwable cause) {
        StringWriter entry = new StringWriter();
        entry.write(Instant.now().truncatedTo(ChronoUnit.MILLIS) + " " + message + "\n");
        if (cause != null) {
            cause.printStackTrace(new PrintWriter(entry));
        }
        try {
            Disk.createFolder(requireNonNull(file.getParent()));
            if (Files.exists(file) && Files.size(file) >= MOST_BYTES) {
                Files.move(file, file.resolveSibling("cabinet.old.log"), StandardCopyOption.REPLACE_EXISTING);
            }
            String text = PlainText.of(entry.toString().stripTrailing(), LONGEST_ENTRY) + "\n";
            Files.write(file, text.getBytes(UTF_8), CREATE, APPEND);
        } catch (IOException nowhereToSaySo) {
            // Play goes on without a log.
        }
    }
}
