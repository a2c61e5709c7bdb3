package cabinet.host.settings;

import static cabinet.runtime.text.Messages.message;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;

/**
 * One line of a settings file, or the several lines of one list. It forgives what TOML does not: letter case, missing or
 * curly quotes, and odd spaces.
 *
 * <p>tomlj's parser takes 50 ms to start even from a class archive, and the first frame needs the settings. So it is
 * loaded only for a word that has escapes.
 */
final class Statement {
    // Every repetition is possessive, so that a long line takes neither a deep stack nor much time.
    private static final String SPACES = "[\\p{javaWhitespace}\\p{Z}\\uFEFF\\u200B&&[^\\n]]*+";
    private static final String GAP = "(?:" + SPACES + "(?:#.*+)?\\n)*+" + SPACES;
    private static final String QUOTES = "\"'“‘";
    private static final String QUOTED = "\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'[^'\\n]*+'|“[^”\\n]*+”|‘[^’\\n]*+’";

    private static final Pattern PART = pattern(SPACES, word(".=\\[\\]"), SPACES);
    private static final Pattern ITEM = pattern(GAP, word(",=\\[\\]"), SPACES, "(?:,|(?=[#\\n\\]]))");
    private static final String NAME = PART + "(?:\\." + PART + ")*+";
    private static final String VALUE = "\\[(?<items>(?:" + ITEM + ")*+)(?<closed>" + GAP + "])?|(?![{\\[])" + word("");

    /** Matches any line. What it cannot make sense of is {@code extra}. */
    private static final Pattern STATEMENT = pattern(
            SPACES,
            "(?<heading>\\[)?(?<name>" + NAME + ")?",
            "(?:(?<bracket>])|(?<equals>=)" + SPACES + "(?<value>" + VALUE + ")?)?",
            SPACES,
            "(?<extra>[^#\\n]*+).*+\\n");

    /** Release 1.0.0 wrote a character beyond U+FFFF as two escapes, which TOML forbids. */
    private static final Pattern SURROGATES = pattern("\\\\u([dD][89abAB]\\p{XDigit}{2})\\\\u(\\p{XDigit}{4})");

    private final Matcher match;
    private boolean badEscape;
    /** In lower case, and with {@code _} for inner spaces. */
    final List<String> name;
    /** One value, or the items of a list. */
    final List<String> values;

    /** @param text ending in a line feed */
    Statement(String text, int start) {
        match = STATEMENT.matcher(text).region(start, text.length());
        match.lookingAt();
        name = words(PART, "name").stream()
                .map(part -> part.toLowerCase(Locale.ROOT).replace(' ', '_'))
                .toList();
        values = isList() || !has("value") ? words(ITEM, "items") : List.of(unquoted(match.group("value")));
    }

    boolean isBlank() {
        return !isHeading() && !has("name") && !has("bracket") && !has("equals") && !hasExtra();
    }

    boolean isHeading() {
        return has("heading");
    }

    boolean isList() {
        return has("items");
    }

    SettingsText.Span lines() {
        return new SettingsText.Span(match.start(), match.end());
    }

    SettingsText.Span value() {
        return new SettingsText.Span(match.start("value"), match.end("value"));
    }

    /** A sentence for the player, or null if it is a sound heading or setting. */
    @Nullable
    String mistake() {
        if (isHeading()) {
            return has("name") && has("bracket") && !hasExtra() && !badEscape ? null : message("settings.bad_heading");
        } else if (!has("name") || !has("equals")) {
            return message("settings.bad_setting");
        } else if (!has("value")) {
            boolean quoted = hasExtra() && isQuoted(match.group("extra"));
            return message(quoted ? "settings.open_quote" : hasExtra() ? "settings.bad_value" : "settings.no_value");
        } else if (isList() && !has("closed")) {
            return message("settings.bad_list");
        } else if (badEscape) {
            return message("settings.bad_escape");
        }
        return hasExtra() ? message("settings.more_on_line") : null;
    }

    private boolean has(String group) {
        return match.start(group) >= 0;
    }

    private boolean hasExtra() {
        return !match.group("extra").isEmpty();
    }

    private List<String> words(Pattern word, String group) {
        return word.matcher(has(group) ? match.group(group) + "\n" : "")
                .results()
                .map(found -> unquoted(found.group(1)))
                .toList();
    }

    private String unquoted(String word) {
        if (word.charAt(0) != '"' || word.indexOf('\\') < 0) {
            return isQuoted(word) ? word.substring(1, word.length() - 1).strip() : word;
        }
        try {
            return Toml.parseDottedKey(SURROGATES.matcher(word).replaceAll(Statement::joined))
                    .get(0)
                    .strip();
        } catch (IllegalArgumentException e) {
            badEscape = true;
            return word;
        }
    }

    private static boolean isQuoted(String word) {
        return QUOTES.indexOf(word.charAt(0)) >= 0;
    }

    private static String joined(MatchResult surrogates) {
        return Character.toString(Integer.parseInt(surrogates.group(1), 16))
                + Character.toString(Integer.parseInt(surrogates.group(2), 16));
    }

    /** Captures a word in quotes, or a bare one that runs up to a comment or one of some characters. */
    private static String word(String enders) {
        String bare = "(?![" + QUOTES + "])(?:" + SPACES + "[^#\\n" + enders + "])++";
        return "(" + QUOTED + "|" + bare + ")";
    }

    private static Pattern pattern(String... parts) {
        return Pattern.compile(String.join("", parts), Pattern.UNIX_LINES);
    }
}
