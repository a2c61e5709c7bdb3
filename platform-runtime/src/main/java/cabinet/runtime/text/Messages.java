package cabinet.runtime.text;

import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The words that people read. The key {@code play.paused} stands in {@code cabinet/messages/play.properties}, and its value
 * is a pattern for {@link String#format}: a whole sentence or label, so that a translation can order it freely.
 */
public final class Messages {
    private static final Map<String, ResourceBundle> BUNDLES = new ConcurrentHashMap<>();

    private Messages() {}

    public static String message(String key, Object... values) {
        String pattern = BUNDLES.computeIfAbsent(
                        key.substring(0, key.indexOf('.')),
                        feature -> ResourceBundle.getBundle("cabinet.messages." + feature, Locale.ROOT))
                .getString(key);
        return pattern.indexOf('%') < 0 ? pattern : String.format(Locale.ROOT, pattern, values);
    }

    /** The message for a constant, whose key is the prefix, a dot and the constant's name in lower case. */
    public static String messageFor(String prefix, Enum<?> constant, Object... values) {
        return message(prefix + "." + Ids.of(constant), values);
    }

    /** The message whose key ends in {@code .one} or {@code .other}. The count is its first value. */
    public static String counted(String key, long count, Object... values) {
        return message(
                key + (count == 1 ? ".one" : ".other"),
                Stream.concat(Stream.of(count), Stream.of(values)).toArray());
    }
}
