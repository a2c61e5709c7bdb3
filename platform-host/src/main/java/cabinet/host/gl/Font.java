package cabinet.host.gl;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One weight of Inter, with the system's fonts behind it: finds glyphs and kerning, and remembers them. */
final class Font {
    /** The height of Inter's capitals, in ems. */
    static final float CAP_HEIGHT = 1490 / 2048f;

    private static final int DIRECT_CHARACTERS = 0x250;
    private static final int PAIR_BITS = 12;

    private final Typeface inter;
    private final Shaper shaper;
    private final SystemFonts system;
    private final int weight;
    private final @Nullable Glyph[] latin = new Glyph[DIRECT_CHARACTERS];
    private final Map<Integer, Glyph> others = new HashMap<>();
    private final Glyph[] evenDigits = new Glyph[10];
    private final Glyph missing;
    private final int[] pairs = new int[1 << PAIR_BITS];
    private final float[] pairKerning = new float[1 << PAIR_BITS];

    Font(String name, int weight, SystemFonts system) {
        byte[] bytes = Resources.read("/com/formdev/flatlaf/fonts/inter/".concat(name));
        this.inter = Objects.requireNonNull(
                Typeface.open(ByteBuffer.allocateDirect(bytes.length).put(0, bytes)), name);
        this.shaper = new Shaper(inter);
        this.system = system;
        this.weight = weight;
        this.missing = new Glyph(inter, 0, 0);
        for (int digit = 0; digit < evenDigits.length; digit++) {
            evenDigits[digit] = new Glyph(inter, shaper.tabular(digit), 0);
        }
    }

    Glyph glyph(int codePoint, boolean even) {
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

    /** Returns the ems to add between two glyphs. */
    float kerning(Glyph first, Glyph second) {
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

    private Glyph find(int codePoint) {
        int index = inter.indexOf(codePoint);
        if (index != 0) {
            return new Glyph(inter, index, codePoint);
        }
        return system.covering(codePoint, weight)
                .map(face -> new Glyph(face, face.indexOf(codePoint), 0))
                .orElse(missing);
    }
}
