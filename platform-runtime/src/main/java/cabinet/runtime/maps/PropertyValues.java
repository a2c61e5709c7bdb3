package cabinet.runtime.maps;

import cabinet.api.MapProperties;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Custom properties, kept as Tiled's text because its JSON does not give the types of a class's members.
 *
 * @param inherited where to look for a name that is not among the values
 */
public record PropertyValues(
        Map<String, String> values, @Nullable PropertyValues inherited) implements MapProperties {

    private static final Pattern COLOR = Pattern.compile("#?(\\p{XDigit}{2})?\\p{XDigit}{6}");

    /** Reads {@code #RRGGBB} or {@code #AARRGGBB}, with or without the sign. Tiled writes an unset colour as "". */
    public static int parseColor(String name, String text, int fallback) {
        if (text.isEmpty()) {
            return fallback;
        } else if (!COLOR.matcher(text).matches()) {
            throw notA("colour", name, text);
        }
        String digits = text.replace("#", "");
        return Integer.parseUnsignedInt(digits, 16) | (digits.length() == 6 ? 0xFF000000 : 0);
    }

    /** Reads a finite number. */
    public static double parseNumber(String name, String text) {
        try {
            double number = Double.parseDouble(text);
            if (Double.isFinite(number)) {
                return number;
            }
        } catch (NumberFormatException e) {
            throw notA("number", name, text);
        }
        throw notA("finite number", name, text);
    }

    /** Reads a bool as either of Tiled's formats writes it. */
    public static boolean parseFlag(String name, String text) {
        return switch (text) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw notA("bool", name, text);
        };
    }

    private static IllegalArgumentException notA(String kind, String name, String text) {
        String shown = text.length() > 40 ? text.substring(0, 40) + "..." : text;
        return new IllegalArgumentException("\"" + name + "\" is \"" + shown + "\", which is not a " + kind);
    }

    private @Nullable String find(String name) {
        String value = values.get(name);
        return value != null || inherited == null ? value : inherited.find(name);
    }

    @Override
    public String text(String name, String fallback) {
        String value = find(name);
        return value == null ? fallback : value;
    }

    @Override
    public double number(String name, double fallback) {
        String value = find(name);
        return value == null ? fallback : parseNumber(name, value);
    }

    @Override
    public boolean flag(String name, boolean fallback) {
        String value = find(name);
        return value == null ? fallback : parseFlag(name, value);
    }

    @Override
    public int color(String name, int fallback) {
        return parseColor(name, text(name, ""), fallback);
    }
}
