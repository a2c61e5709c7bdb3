package cabinet.runtime.journal;

import cabinet.runtime.wire.MalformedException;
import java.util.Map;

/** The limits on what a save slot holds, which keep it small enough for a header. */
public final class SavedValues {
    public static final int MOST_SLOTS = 99;
    public static final int LONGEST_LABEL = 80;

    private static final int MOST_KEYS = 10_000;
    public static final int MOST_CHARACTERS = 500_000;

    private SavedValues() {}

    /** @throws MalformedException if they are past a limit */
    public static Map<String, String> checked(Map<String, String> values) {
        checkSize(values.size(), characters(values));
        return values;
    }

    public static long characters(Map<String, String> values) {
        return values.entrySet().stream()
                .mapToLong(value ->
                        (long) value.getKey().length() + value.getValue().length())
                .sum();
    }

    /** @throws MalformedException if that is past a limit */
    public static void checkSize(int keys, long characters) {
        if (keys > MOST_KEYS || characters > MOST_CHARACTERS) {
            throw new MalformedException("a save slot may hold at most 10,000 keys and 500,000 characters");
        }
    }
}
