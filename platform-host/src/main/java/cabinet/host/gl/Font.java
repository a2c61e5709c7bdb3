package cabinet.host.gl;

import java.nio.ByteBuffer;
import java.util.Arrays;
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
    private final FontTables tables;
    private final SystemFonts system;
    private final boolean heavy;
    private final int firstId;
    private final @Nullable Glyph[] latin = new Glyph[DIRECT_CHARACTERS];
    private final Map<Integer, Glyph> others = new HashMap<>();
    private final Glyph[] evenDigits = new Glyph[10];
    private final Glyph missing;
    private final int[] pairs = new int[1 << PAIR_BITS];
    private final float[] pairKerning = new float[1 << PAIR_BITS];
    private int glyphCount;

    Font(String name, boolean heavy, int firstId, SystemFonts system) {
        byte[] bytes = Resources.read("/com/formdev/flatlaf/fonts/inter/".concat(name));
        this.inter = Objects.requireNonNull(
                Typeface.open(ByteBuffer.allocateDirect(bytes.length).put(0, bytes)), name);
        this.tables = new FontTables(inter.file);
        this.system = system;
        this.heavy = heavy;
        this.firstId = firstId;
        this.missing = newGlyph(inter, 0, false);
        for (int digit = 0; digit < evenDigits.length; digit++) {
            evenDigits[digit] = newGlyph(inter, tables.tabular(inter.indexOf('0' + digit)), false);
        }
        Arrays.fill(pairs, -1);
    }

    Glyph glyph(int codePoint, boolean even) {
        if (even && codePoint >= '0' && codePoint <= '9') {
            return evenDigits[codePoint - '0'];
        }
        Glyph known = codePoint < DIRECT_CHARACTERS ? latin[codePoint] : others.get(codePoint);
        if (known != null) {
            return known;
        }
        Glyph found = find(codePoint);
        if (codePoint < DIRECT_CHARACTERS) {
            latin[codePoint] = found;
        } else {
            others.put(codePoint, found);
        }
        return found;
    }

    /** Returns the ems to add between two glyphs. */
    float kerning(Glyph first, Glyph second) {
        if (!first.kerned() || !second.kerned()) {
            return 0;
        }
        int pair = first.index() << 16 | second.index();
        int slot = (pair * 0x9E3779B1) >>> (Integer.SIZE - PAIR_BITS);
        if (pairs[slot] != pair) {
            pairs[slot] = pair;
            pairKerning[slot] = inter.ems(tables.kerning(first.index(), second.index()));
        }
        return pairKerning[slot];
    }

    private Glyph find(int codePoint) {
        int index = inter.indexOf(codePoint);
        if (index != 0) {
            return newGlyph(inter, index, true);
        }
        Typeface fallback = system.covering(codePoint, heavy);
        return fallback == null ? missing : newGlyph(fallback, fallback.indexOf(codePoint), false);
    }

    private Glyph newGlyph(Typeface face, int index, boolean kerned) {
        return new Glyph(firstId + glyphCount++, face, index, face.advance(index), kerned);
    }
}
