package cabinet.runtime.font;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The letters of one font file, with another source behind them: finds glyphs and kerning, and remembers them. */
public final class OutlineLetters implements Letters {
    private static final int DIRECT_CHARACTERS = 0x250;
    private static final int PAIR_BITS = 12;

    private final Typeface typeface;
    private final Shaper shaper;
    private final IntFunction<Optional<Typeface>> fallback;
    private final float capHeight;
    private final @Nullable Glyph[] latin = new Glyph[DIRECT_CHARACTERS];
    private final Map<Integer, Glyph> others = new HashMap<>();
    private final Glyph[] evenDigits = new Glyph[10];
    private final Glyph missing;
    private final int[] pairs = new int[1 << PAIR_BITS];
    private final float[] pairKerning = new float[1 << PAIR_BITS];

    /** @param fallback finds a typeface for a character that this one lacks */
    public OutlineLetters(Typeface typeface, IntFunction<Optional<Typeface>> fallback) {
        this.typeface = typeface;
        this.fallback = fallback;
        shaper = new Shaper(typeface);
        capHeight = typeface.capHeight();
        missing = new Glyph(typeface, 0, typeface.advance(0), 0);
        for (int digit = 0; digit < evenDigits.length; digit++) {
            int index = shaper.tabular(digit);
            evenDigits[digit] = index == 0 ? find('0' + digit) : new Glyph(typeface, index, typeface.advance(index), 0);
        }
    }

    @Override
    public Glyph glyph(int codePoint, boolean even) {
        if (even && codePoint >= '0' && codePoint <= '9') {
            return evenDigits[codePoint - '0'];
        }
        if (codePoint >= latin.length) {
            return others.computeIfAbsent(codePoint, this::find);
        }
        if (latin[codePoint] == null) {
            latin[codePoint] = find(codePoint);
        }
        return latin[codePoint];
    }

    @Override
    public float kerning(Glyph first, Glyph second) {
        if (first.kernedAs() == 0 || second.kernedAs() == 0) {
            return 0;
        }
        int pair = first.index() << 16 | second.index();
        int slot = (pair * 0x9E3779B1) >>> (Integer.SIZE - PAIR_BITS);
        if (pairs[slot] != pair) {
            pairs[slot] = pair;
            pairKerning[slot] = shaper.kerning(first.kernedAs(), second.kernedAs());
        }
        return pairKerning[slot];
    }

    @Override
    public float[] accentShift(Glyph letter, Glyph accent) {
        return letter.kernedAs() == 0 || accent.kernedAs() == 0
                ? new float[2]
                : shaper.accentShift(letter.kernedAs(), accent.kernedAs());
    }

    @Override
    public float capHeight() {
        return capHeight;
    }

    /** This typeface if it has the character, or else one that does. */
    Optional<Typeface> covering(int codePoint) {
        return typeface.indexOf(codePoint) != 0 ? Optional.of(typeface) : fallback.apply(codePoint);
    }

    private Glyph find(int codePoint) {
        return covering(codePoint)
                .map(face -> {
                    int index = face.indexOf(codePoint);
                    float advance = TextLayout.isAccent(codePoint) ? 0 : face.advance(index);
                    return new Glyph(face, index, advance, face.face().equals(typeface.face()) ? codePoint : 0);
                })
                .orElse(missing);
    }
}
