package cabinet.host.author.dev;

import static cabinet.runtime.text.Messages.message;
import static java.util.stream.Collectors.joining;

import cabinet.runtime.failure.GameFailure;
import cabinet.runtime.text.BadInputException;
import cabinet.runtime.text.PlainText;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.Stream;

/** What stands between the author's newest code and play. Its message is the title. */
public final class Problem extends Exception implements Build {
    private static final long serialVersionUID = 1;

    private final transient List<String> lines;

    /** @param lines such as a compiler's messages or a stack trace */
    Problem(String title, List<String> lines) {
        super(PlainText.line(title, 600));
        this.lines = Lists.transform(lines, line -> PlainText.of(line.replace("\t", "    "), 600));
    }

    Problem(BadInputException refusal) {
        this(String.valueOf(refusal.getMessage()), List.of());
    }

    static Problem of(String subjectKey, GameFailure failure) {
        return new Problem(
                failure.about(message(subjectKey)), failure.trace().lines().toList());
    }

    String title() {
        return String.valueOf(getMessage());
    }

    List<String> lines() {
        return lines;
    }

    String text() {
        return Stream.concat(Stream.of(title()), lines.stream()).collect(joining("\n"));
    }
}
