package cabinet.host.app;

import cabinet.host.files.Disk;
import cabinet.host.files.Home;
import cabinet.runtime.text.PlainText;
import com.google.common.base.Throwables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.FileHandler;
import java.util.logging.Formatter;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The log, which SLF4J reaches through Java's own logging: Guice has started that already, whereas another binding would
 * delay the first frame. A Cabinet that finds the files in use takes a pair of its own.
 */
public final class LogFile extends Handler {
    static final int MOST_BYTES = 1 << 20;

    private static final int LONGEST_ENTRY = 16_384;

    /** Cabinet's own and its libraries'. Java forgets the settings of a logger that nobody holds. */
    private static final List<Logger> LOGGERS = Stream.of("cabinet.host", "cabinet.runtime", "org")
            .map(Logger::getLogger)
            .toList();

    private final Path folder;
    private @Nullable FileHandler file;

    private LogFile(Path folder) {
        this.folder = folder;
    }

    /** Sends what is logged from now on nowhere, rather than to standard error. */
    public static void stop() {
        for (Logger logger : LOGGERS) {
            logger.setUseParentHandlers(false);
            for (Handler handler : logger.getHandlers()) {
                logger.removeHandler(handler);
                handler.close();
            }
        }
    }

    /** Sends Cabinet's notes, and everyone's warnings, to the home. No file is made until there is something to say. */
    public static void start(Home home) {
        stop();
        LogFile log = new LogFile(home.logs());
        for (Logger logger : LOGGERS) {
            logger.setLevel(logger.getName().startsWith("cabinet.") ? Level.INFO : Level.WARNING);
            logger.addHandler(log);
        }
    }

    @Override
    public synchronized void publish(LogRecord entry) {
        try {
            if (file == null) {
                Disk.createFolder(folder);
                file = new FileHandler(
                        folder.toString().replace("%", "%%") + "/cabinet-%u-%g.log", MOST_BYTES, 2, true);
                file.setEncoding("UTF-8");
                file.setFormatter(new PlainFormatter());
            }
            file.publish(entry);
        } catch (IOException nowhereToSaySo) {
            // Play goes on without a log.
        }
    }

    @Override
    public void flush() {}

    @Override
    public synchronized void close() {
        if (file != null) {
            file.close();
        }
    }

    private static final class PlainFormatter extends Formatter {
        @Override
        public String format(LogRecord entry) {
            String trace = entry.getThrown() == null ? "" : Throwables.getStackTraceAsString(entry.getThrown());
            String text = "%s %s %s: %s\n%s"
                    .formatted(entry.getInstant(), entry.getLevel(), entry.getLoggerName(), entry.getMessage(), trace);
            return PlainText.of(text.stripTrailing(), LONGEST_ENTRY) + "\n";
        }
    }
}
