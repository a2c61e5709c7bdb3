package cabinet.runtime.font;

/** What it takes to lay text out in one font. Measures are in ems. */
public interface Letters {
    /** @param even whether a digit must be as wide as all the others */
    Glyph glyph(int codePoint, boolean even);

    /** Returns what to add between two glyphs. */
    float kerning(Glyph first, Glyph second);

    /** Returns how far right and down an accent moves from the end of its letter to sit on it. */
    default float[] accentShift(Glyph letter, Glyph accent) {
        return new float[2];
    }

    float capHeight();

    /** From one line to the next. */
    default float lineHeight() {
        return 1.4f;
    }

    /** How far a line may shrink to fit a width. */
    default float smallestFit() {
        return 0.8f;
    }
}
