package cabinet.runtime.formats;

import java.io.IOException;
import java.util.Locale;

/** Makes the exceptions that say what is wrong with a file, and where. */
final class Faults {
    interface Reading<T> {
        T get() throws IOException;
    }

    private Faults() {}

    static IllegalArgumentException fault(String format, Object... values) {
        return new IllegalArgumentException(String.format(Locale.ROOT, format, values));
    }

    static IllegalArgumentException unsupported(String what) {
        return fault("Cabinet does not support %s", what);
    }

    /** Reads a part, such as a file or a layer, and names it before any fault. */
    static <T> T in(String kind, String name, Reading<T> reading) {
        try {
            return reading.get();
        } catch (IllegalArgumentException | IOException e) {
            throw new IllegalArgumentException("in the " + kind + " \"" + name + "\": " + e.getMessage(), e);
        }
    }
}
