package cabinet.runtime.protocol;

import org.jspecify.annotations.Nullable;

/** The user's side of a tool. Text reaches it as the plugin wrote it, and from any thread. */
public interface Console {
    void print(String line);

    void warn(String line);

    /** @param fraction from 0 to 1 */
    void progress(double fraction);

    /**
     * Opens a file, or standard input for {@code "-"}, and returns what gives its next line or, at the end, null.
     * Opening and reading throw {@link BadInputException}.
     */
    LineSource open(String file);

    /** An open file. */
    interface LineSource {
        @Nullable
        String next();
    }
}
