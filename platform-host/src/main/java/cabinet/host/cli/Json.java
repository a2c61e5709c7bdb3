package cabinet.host.cli;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Writes maps and lists as JSON: in ASCII, so that no terminal or code page can change it. */
public final class Json {
    private static final JSON ASCII = JSON.builder(
                    new JsonFactoryBuilder().highestNonEscapedChar('~').build())
            .enable(JSON.Feature.WRITE_NULL_PROPERTIES)
            .build();

    private Json() {}

    public static String of(Object value) {
        try {
            // The one control character that Jackson does not escape.
            return ASCII.asString(value).replace("\u007F", "\\u007F");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
