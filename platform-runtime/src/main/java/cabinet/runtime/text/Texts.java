package cabinet.runtime.text;

import java.text.MessageFormat;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.function.Function;

/** A game's texts in one language, by key. */
public final class Texts {
    private static final ResourceBundle.Control NAMES =
            ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private final Locale language;
    private final Map<String, String> byKey = new HashMap<>();

    /** @param files gives the texts in the file of a tag, if there is one; that of {@link Locale#ROOT} serves last */
    public Texts(Locale language, Function<String, Map<String, String>> files) {
        this.language = language;
        for (Locale candidate : NAMES.getCandidateLocales("", language)) {
            files.apply(candidate.toLanguageTag()).forEach(byKey::putIfAbsent);
        }
    }

    /**
     * Reads a tag such as {@code pt-BR}, also as systems spell it: {@code pt_BR.UTF-8}.
     *
     * @throws BadInputException if it is none
     */
    public static Locale parseLanguage(String tag) {
        String bare = tag.strip().replaceFirst("[.@].*", "").replace('_', '-');
        if (!bare.matches("[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,4}")) {
            throw new BadInputException(Messages.message("text.bad_language", PlainText.line(tag, 40)));
        }
        return Locale.forLanguageTag(bare);
    }

    public static String fileName(String bundle, String tag) {
        return NAMES.toBundleName(bundle, Locale.forLanguageTag(tag)) + ".properties";
    }

    public Locale language() {
        return language;
    }

    /** It never throws, as a translator's slip must not end a run: the text then shows as it was written. */
    public String get(String key, Object... values) {
        String text = byKey.getOrDefault(key, key);
        try {
            return values.length == 0 ? text : pattern(text, language).format(values);
        } catch (IllegalArgumentException | IndexOutOfBoundsException badPattern) {
            return text;
        }
    }

    private static MessageFormat pattern(String text, Locale language) {
        return new MessageFormat(text.replace("''", "'").replace("'", "''"), language);
    }

    /** Whether a text names a value, as in <code>{0}</code>, in a way that cannot be filled in. */
    public static boolean isBrokenPattern(String text) {
        try {
            pattern(text, Locale.ROOT);
            return false;
        } catch (IllegalArgumentException e) {
            return text.matches("(?s).*\\{\\d.*");
        }
    }
}
