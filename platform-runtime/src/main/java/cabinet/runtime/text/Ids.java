package cabinet.runtime.text;

import java.util.Locale;
import java.util.regex.Pattern;

/** The names of games, modes, options, actions and tools. They end up in file names. */
public final class Ids {
    public static final String RULE = "1 to 64 of a-z, 0-9, _ and -";

    private static final Pattern VALID = Pattern.compile("[a-z0-9_-]{1,64}");

    private Ids() {}

    public static boolean isValid(String id) {
        return VALID.matcher(id).matches();
    }

    /** The id of an action or of a choice's value. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** An id as words: {@code soft_drop} gives "Soft drop". */
    public static String asWords(String id) {
        return id.isEmpty()
                ? id
                : Character.toUpperCase(id.charAt(0)) + id.substring(1).replace('_', ' ');
    }
}
