package cabinet.host.files;

import static java.util.Objects.requireNonNull;

import cabinet.runtime.text.PlainText;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Tells the player what went wrong, without repeating one sentence twice a second. */
public final class Problems {
    private static final long QUIET_NANOS = TimeUnit.MINUTES.toNanos(1);

    private final ProblemListener listener;

    private final Map<String, Long> lastTold = new HashMap<>();

    public Problems(ProblemListener listener) {
        this.listener = listener;
    }

    public void tell(String sentence) {
        if (isNews(sentence)) {
            listener.tell(PlainText.line(sentence, 1000));
        }
    }

    /** @param task reads on from "Could not" */
    public void failed(String task, Exception cause) {
        String sentence = "Could not " + task + ": " + reason(cause) + ".";
        if (isNews(sentence)) {
            LoggerFactory.getLogger(Problems.class).warn(sentence, cause);
            listener.tell(PlainText.line(sentence, 1000));
        }
    }

    private synchronized boolean isNews(String sentence) {
        long now = System.nanoTime();
        lastTold.values().removeIf(then -> now - then > QUIET_NANOS);
        return lastTold.putIfAbsent(sentence, now) == null;
    }

    private static String reason(Exception cause) {
        String message = String.valueOf(cause.getMessage());
        if (cause instanceof UncheckedIOException wrapper) {
            return reason(requireNonNull(wrapper.getCause()));
        } else if (message.contains("No space left") || message.contains("not enough space")) {
            return "the disk is full";
        } else if (cause instanceof AccessDeniedException) {
            return "permission denied";
        } else if (cause instanceof NoSuchFileException) {
            return "a file or folder is missing";
        } else if (cause instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is in the way";
        } else if (cause instanceof FileSystemException refusal && refusal.getReason() != null) {
            return refusal.getReason().toLowerCase(Locale.ROOT);
        } else if (cause instanceof SQLiteException refusal) {
            return switch (SQLiteErrorCode.getErrorCode(refusal.getResultCode().code & 0xFF)) {
                case SQLITE_FULL -> "the disk is full";
                case SQLITE_READONLY, SQLITE_CANTOPEN -> "the file or its folder is read-only";
                case SQLITE_BUSY -> "another program keeps the file locked";
                default -> refusal.getResultCode().message.toLowerCase(Locale.ROOT);
            };
        }
        return cause instanceof RuntimeException ? cause.toString() : message;
    }
}
