package cabinet.acceptance.kit;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** The code in the author's docs. */
final class Docs {
    private Docs() {}

    static List<String> javaIn(String page) throws IOException {
        return Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Program.CHECKOUT.resolve("docs").resolve(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
