package cabinet.host.files;

import static cabinet.runtime.text.Messages.message;
import static java.util.Objects.requireNonNull;

import cabinet.runtime.text.PlainText;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/** Tells the player what went wrong, without repeating one sentence twice a second. */
@Singleton
public final class Problems {
    private static final long QUIET_NANOS = TimeUnit.MINUTES.toNanos(1);

    private final ProblemListener listener;

    private final Map<String, Long> lastTold = new HashMap<>();

    @Inject
    Problems(ProblemListener listener) {
        this.listener = listener;
    }

    public void tell(String sentence) {
        if (isNews(sentence)) {
            listener.tell(PlainText.line(sentence, 1000));
        }
    }

    /** @param failure a sentence that says what could not be done */
    public void failed(String failure, Exception cause) {
        String sentences = explain(failure, cause);
        if (isNews(sentences)) {
            LoggerFactory.getLogger(Problems.class).warn(sentences, cause);
            listener.tell(PlainText.line(sentences, 1000));
        }
    }

    /** The sentence, followed by one that gives the cause. */
    public static String explain(String failure, Exception cause) {
        return message("files.failed", failure, reason(cause));
    }

    private synchronized boolean isNews(String sentence) {
        long now = System.nanoTime();
        lastTold.values().removeIf(then -> now - then > QUIET_NANOS);
        return lastTold.putIfAbsent(sentence, now) == null;
    }

    private static String reason(Exception cause) {
        String words = String.valueOf(cause.getMessage());
        if (cause instanceof UncheckedIOException wrapper) {
            return reason(requireNonNull(wrapper.getCause()));
        } else if (cause instanceof ExplainedException) {
            return words;
        } else if (cause instanceof AccessDeniedException) {
            return message("files.denied");
        } else if (cause instanceof NoSuchFileException) {
            return message("files.missing");
        } else if (cause instanceof FileAlreadyExistsException inTheWay) {
            return message("files.in_the_way", inTheWay.getFile());
        } else if (words.contains("No space left") || words.contains("not enough space")) {
            // Java gives a full disk no type or number. In another language the system's own words are shown.
            return message("files.disk_full");
        } else if (cause instanceof FileSystemException refusal && refusal.getReason() != null) {
            return message("files.other_cause", refusal.getReason());
        }
        return message("files.other_cause", cause instanceof RuntimeException ? cause : words);
    }
}
