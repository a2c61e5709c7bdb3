package cabinet.runtime.text;

/** Takes the power out of text that a terminal or a screen is about to show. */
public final class PlainText {
    private PlainText() {}

    /** Keeps tabs and line feeds, and replaces every other control or direction character with U+FFFD. */
    public static String of(String text) {
        char[] chars = text.replace("\r\n", "\n").toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (isControl(chars[i]) && chars[i] != '\n' && chars[i] != '\t') {
                chars[i] = '\uFFFD';
            }
        }
        return new String(chars);
    }

    /** Like {@link #of}, cut with an ellipsis to at most {@code limit} characters. */
    public static String of(String text, int limit) {
        if (text.length() <= limit) {
            return of(text);
        }
        int end = Character.isLowSurrogate(text.charAt(limit - 1)) ? limit - 2 : limit - 1;
        return of(text.substring(0, end)) + "…";
    }

    /** Like {@link #of(String, int)}, on one line. */
    public static String line(String text, int limit) {
        return of(text, limit).replace('\n', ' ').replace('\t', ' ');
    }

    /** Whether a character can drive a terminal or reorder the text around it. */
    public static boolean isControl(int c) {
        return Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }
}
