package cabinet.host.settings;

import static cabinet.runtime.text.Messages.message;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** Reads the keys and values of one TOML statement. It forgives letter case, missing or curly quotes and odd spaces. */
final class TomlScanner {
    private static final String QUOTES = "\"'“‘";
    private static final String CLOSING_QUOTES = "\"'”’";
    private static final String ESCAPES = "btnfr\"\\";
    private static final String ESCAPED = "\b\t\n\f\r\"\\";

    private final String text;
    private int at;

    /** Its message is a sentence for the player. */
    static final class Mistake extends Exception {
        private static final long serialVersionUID = 1;

        Mistake(String key) {
            super(message(key), null, false, false);
        }
    }

    TomlScanner(String text, int start) {
        this.text = text;
        at = start;
    }

    int position() {
        return at;
    }

    /** Skips spaces, and returns what follows them; the text's end counts as a line's. */
    char peek() {
        while (at < text.length() && isSpace(text.charAt(at))) {
            at++;
        }
        return at < text.length() ? text.charAt(at) : '\n';
    }

    boolean take(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    void expect(char wanted, String otherwise) throws Mistake {
        if (!take(wanted)) {
            throw new Mistake(otherwise);
        }
    }

    /** Whether only a comment, if anything, is left on the line. */
    boolean atLineEnd() {
        return peek() == '#' || peek() == '\n';
    }

    void expectLineEnd() throws Mistake {
        if (!atLineEnd()) {
            throw new Mistake("settings.more_on_line");
        }
    }

    void nextLine() {
        int end = text.indexOf('\n', at);
        at = end < 0 ? text.length() : end + 1;
    }

    /** A dotted name, in lower case and with {@code _} for inner spaces. */
    List<String> name() throws Mistake {
        List<String> parts = new ArrayList<>();
        do {
            parts.add(word(".=[]#\n", "settings.bad_setting")
                    .toLowerCase(Locale.ROOT)
                    .replace(' ', '_'));
        } while (take('.'));
        return parts;
    }

    /** One value, or the items of a list. */
    List<String> values() throws Mistake {
        if (peek() == '{' || text.startsWith("\"\"\"", at) || text.startsWith("'''", at)) {
            throw new Mistake("settings.bad_value");
        }
        if (!take('[')) {
            return List.of(word("#\n", "settings.no_value"));
        }
        List<String> items = new ArrayList<>();
        int end = at;
        try {
            while (!closesList()) {
                items.add(word(",=[]#\n", "settings.bad_list"));
                if (!take(',') && !atLineEnd() && peek() != ']') {
                    throw new Mistake("settings.bad_list");
                }
                end = at;
            }
        } catch (Mistake e) {
            // What follows a list that was never closed is a statement of its own.
            at = end;
            throw e;
        }
        return items;
    }

    private boolean closesList() {
        while (atLineEnd() && at < text.length()) {
            nextLine();
        }
        return take(']');
    }

    private String word(String enders, String ifMissing) throws Mistake {
        int quote = QUOTES.indexOf(peek());
        if (quote >= 0) {
            at++;
            return quoted(CLOSING_QUOTES.charAt(quote)).strip();
        }
        int start = at;
        while (at < text.length() && enders.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        while (at > start && isSpace(text.charAt(at - 1))) {
            at--;
        }
        if (at == start) {
            throw new Mistake(ifMissing);
        }
        return text.substring(start, at);
    }

    private String quoted(char closing) throws Mistake {
        StringBuilder word = new StringBuilder();
        while (at < text.length() && text.charAt(at) != '\n') {
            char next = text.charAt(at++);
            if (next == closing) {
                return word.toString();
            }
            word.append(next == '\\' && closing == '"' ? escaped() : next);
        }
        throw new Mistake("settings.open_quote");
    }

    private char escaped() throws Mistake {
        if (at < text.length() && ESCAPES.indexOf(text.charAt(at)) >= 0) {
            return ESCAPED.charAt(ESCAPES.indexOf(text.charAt(at++)));
        }
        if (text.substring(at, Math.min(text.length(), at + 5)).matches("u\\p{XDigit}{4}")) {
            at += 5;
            return (char) HexFormat.fromHexDigits(text, at - 4, at);
        }
        throw new Mistake("settings.bad_escape");
    }

    private static boolean isSpace(char c) {
        return c != '\n' && (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B');
    }

    static String quote(String word) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            if (c < ' ' || c > '~') {
                quoted.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return quoted.append('"').toString();
    }
}
