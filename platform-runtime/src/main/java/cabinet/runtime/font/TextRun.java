package cabinet.runtime.font;

import cabinet.api.HostAccess;
import cabinet.api.HostAccess.Align;
import cabinet.api.HostAccess.Lettering;
import cabinet.api.HostAccess.Weight;
import cabinet.api.TextStyle;
import java.text.Normalizer;

/** Characters and how to set them. One instance is refilled for each text, so that a frame allocates nothing. */
public final class TextRun implements CharSequence {
    static final char FIRST_ACCENT = 0x300;

    private char[] characters = new char[128];
    private int length;
    private Weight weight = Weight.REGULAR;
    private Align align = Align.LEFT;
    private boolean evenDigits;
    private float size;
    private float maxWidth;
    private float spacing;
    private int maxLines;

    /** Joins letters with the accents that follow them, where Unicode has one character for both. */
    public static String composed(String text) {
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            // Korean letters join too. Most text has neither, and is spared the normaliser's allocations.
            if (TextLayout.isAccent(next) || next >> 8 == 0x11) {
                return Normalizer.normalize(text, Normalizer.Form.NFC);
            }
        }
        return text;
    }

    /** Refills this run and returns it. */
    public TextRun set(String given, TextStyle style) {
        String text = composed(given);
        Lettering lettering = HostAccess.lettering(style);
        setStyle(lettering.weight(), lettering.align(), lettering.evenDigits());
        setMeasures(
                (float) lettering.size(),
                (float) lettering.maxWidth(),
                (float) lettering.spacing(),
                lettering.maxLines());
        text.getChars(0, text.length(), resize(text.length()), 0);
        return this;
    }

    public void setStyle(Weight weight, Align align, boolean evenDigits) {
        this.weight = weight;
        this.align = align;
        this.evenDigits = evenDigits;
    }

    public void setMeasures(float size, float maxWidth, float spacing, int maxLines) {
        this.size = size;
        this.maxWidth = maxWidth;
        this.spacing = spacing;
        this.maxLines = maxLines;
    }

    public char[] resize(int length) {
        if (length > characters.length) {
            characters = new char[Math.max(length, 2 * characters.length)];
        }
        this.length = length;
        return characters;
    }

    public Weight weight() {
        return weight;
    }

    public Align align() {
        return align;
    }

    public boolean evenDigits() {
        return evenDigits;
    }

    public float size() {
        return size;
    }

    public float maxWidth() {
        return maxWidth;
    }

    public float spacing() {
        return spacing;
    }

    public int maxLines() {
        return maxLines;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        return characters[index];
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return toString().substring(start, end);
    }

    @Override
    public String toString() {
        return new String(characters, 0, length);
    }
}
