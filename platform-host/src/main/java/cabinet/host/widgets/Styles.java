package cabinet.host.widgets;

import cabinet.api.Colors;
import cabinet.api.TextStyle;

/** The host's type scale, and the colours that the API's palette lacks. */
public final class Styles {
    public static final TextStyle HEADLINE = TextStyle.of(40).bold();
    public static final TextStyle TITLE = TextStyle.of(28).bold();
    public static final TextStyle NAME = TextStyle.of(20).medium();
    public static final TextStyle ITEM = TextStyle.of(17).medium();
    public static final TextStyle FIGURE = TextStyle.of(16).medium().right().evenDigits();
    public static final TextStyle BODY = TextStyle.of(16);
    public static final TextStyle DETAIL = TextStyle.of(14);
    public static final TextStyle CAPTION = TextStyle.of(12).medium().spaced(0.08);

    /** Behind icons and previews. */
    public static final int WELL = 0xFF090B10;
    /** Text on the accent colour. */
    public static final int INK = 0xFF14110A;

    private Styles() {}

    /** The main text of a row that turns the accent colour with the focus. */
    public static int text(double glow) {
        return Colors.mix(Colors.TEXT, INK, glow);
    }

    /** The lesser text of such a row. */
    public static int muted(double glow) {
        return Colors.mix(Colors.MUTED, 0xFF4A3410, glow);
    }

    /** Starts fast and lands softly, for a fraction of the time gone by. */
    public static double ease(double fraction) {
        double left = 1 - Math.max(0, Math.min(1, fraction));
        return 1 - left * left * left;
    }
}
