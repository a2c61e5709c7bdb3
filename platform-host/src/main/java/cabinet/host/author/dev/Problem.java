package cabinet.host.author.dev;

import static java.util.stream.Collectors.joining;

import cabinet.runtime.failure.GameFailure;
import cabinet.runtime.text.PlainText;
import java.util.List;
import java.util.stream.Stream;

/**
 * What stands between the author's newest code and play.
 *
 * @param lines such as a compiler's messages or a stack trace
 */
public record Problem(String title, List<String> lines) {
    public Problem {
        title = PlainText.line(title, 600);
        lines = lines.stream()
                .map(line -> PlainText.of(line.replace("\t", "    "), 600))
                .toList();
    }

    /** With the author's own frames alone. */
    static Problem of(String subject, GameFailure failure) {
        return new Problem(
                failure.about(subject),
                failure.trace()
                        .lines()
                        .filter(line -> !line.matches(" *at (cabinet\\.(runtime|host)|com\\.google\\.inject)\\..*"))
                        .toList());
    }

    String text() {
        return Stream.concat(Stream.of(title), lines.stream()).collect(joining("\n"));
    }
}
