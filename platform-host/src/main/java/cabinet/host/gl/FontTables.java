package cabinet.host.gl;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;

/**
 * Reads the two OpenType features that stb_truetype does not: pair kerning behind extension lookups, and tabular
 * figures. It is meant for the bundled font, and spares start-up a second native library.
 */
final class FontTables {
    private static final int GPOS = 0x47504F53;
    private static final int GSUB = 0x47535542;
    private static final int KERN = 0x6B65726E;
    private static final int TNUM = 0x746E756D;
    private static final int SINGLE_SUBSTITUTION = 1;
    private static final int PAIR_ADJUSTMENT = 2;
    private static final int SUBSTITUTION_EXTENSION = 7;
    private static final int POSITION_EXTENSION = 9;
    private static final int ONLY_X_ADVANCE = 4;
    private static final int NO_PAIR = Integer.MIN_VALUE;

    private final ByteBuffer file;
    private final int[][] kerning;
    private final int[][] tabular;

    FontTables(ByteBuffer font) {
        file = font.duplicate().order(ByteOrder.BIG_ENDIAN);
        kerning = lookups(GPOS, KERN, PAIR_ADJUSTMENT, POSITION_EXTENSION);
        tabular = lookups(GSUB, TNUM, SINGLE_SUBSTITUTION, SUBSTITUTION_EXTENSION);
    }

    /** Returns whether every table lies within the file. stb_truetype would read past the end of one cut short. */
    static boolean areWhole(ByteBuffer font, int start) {
        ByteBuffer file = font.duplicate().order(ByteOrder.BIG_ENDIAN);
        if (start > file.limit() - 12 || start + 12L + 16L * file.getChar(start + 4) > file.limit()) {
            return false;
        }
        for (int i = 0, at = start + 12; i < file.getChar(start + 4); i++, at += 16) {
            if (Integer.toUnsignedLong(file.getInt(at + 8)) + Integer.toUnsignedLong(file.getInt(at + 12))
                    > file.limit()) {
                return false;
            }
        }
        return true;
    }

    /** Returns what to add to the first glyph's advance, in font units. */
    int kerning(int first, int second) {
        int total = 0;
        for (int[] lookup : kerning) {
            for (int subtable : lookup) {
                int adjustment = adjustment(subtable, first, second);
                if (adjustment != NO_PAIR) {
                    total += adjustment;
                    break;
                }
            }
        }
        return total;
    }

    /** Returns the form of a glyph that is as wide as all the digits, or the glyph itself. */
    int tabular(int glyph) {
        for (int[] lookup : tabular) {
            for (int subtable : lookup) {
                int covered = coverage(subtable, glyph);
                if (covered >= 0) {
                    return word(subtable) == 1
                            ? (glyph + word(subtable + 4)) & 0xFFFF
                            : word(subtable + 6 + 2 * covered);
                }
            }
        }
        return glyph;
    }

    private int adjustment(int subtable, int first, int second) {
        int covered = coverage(subtable, first);
        if (covered < 0 || word(subtable + 4) != ONLY_X_ADVANCE || word(subtable + 6) != 0) {
            return NO_PAIR;
        }
        if (word(subtable) == 1) {
            int pair = floor(subtable + word(subtable + 10 + 2 * covered), 4, second);
            return pair >= 0 && word(pair) == second ? file.getShort(pair + 2) : NO_PAIR;
        }
        int row = classOf(subtable + word(subtable + 8), first);
        int column = classOf(subtable + word(subtable + 10), second);
        return file.getShort(subtable + 16 + 2 * (row * word(subtable + 14) + column));
    }

    private int coverage(int subtable, int glyph) {
        int table = subtable + word(subtable + 2);
        if (word(table) == 1) {
            int entry = floor(table + 2, 2, glyph);
            return entry >= 0 && word(entry) == glyph ? (entry - table - 4) / 2 : -1;
        }
        int range = floor(table + 2, 6, glyph);
        return range >= 0 && glyph <= word(range + 2) ? word(range + 4) + glyph - word(range) : -1;
    }

    private int classOf(int table, int glyph) {
        if (word(table) == 1) {
            int index = glyph - word(table + 2);
            return index >= 0 && index < word(table + 4) ? word(table + 6 + 2 * index) : 0;
        }
        int range = floor(table + 2, 6, glyph);
        return range >= 0 && glyph <= word(range + 2) ? word(range + 4) : 0;
    }

    /** In a count followed by sorted records, finds the last whose first word is at most a glyph, or returns -1. */
    private int floor(int list, int recordBytes, int glyph) {
        int low = 0;
        int high = word(list);
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (word(list + 2 + middle * recordBytes) <= glyph) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low == 0 ? -1 : list + 2 + (low - 1) * recordBytes;
    }

    /** Returns the subtables of each lookup that a feature uses in any script. */
    private int[][] lookups(int tableTag, int featureTag, int type, int extensionType) {
        int table = table(tableTag);
        int features = table + word(table + 6);
        BitSet used = new BitSet();
        for (int i = 0, at = features + 2; i < word(features); i++, at += 6) {
            int feature = features + word(at + 4);
            for (int j = 0; file.getInt(at) == featureTag && j < word(feature + 2); j++) {
                used.set(word(feature + 4 + 2 * j));
            }
        }
        int list = table + word(table + 8);
        int[][] lookups = new int[used.cardinality()][];
        for (int i = 0, index = used.nextSetBit(0); index >= 0; i++, index = used.nextSetBit(index + 1)) {
            lookups[i] = subtables(list + word(list + 2 + 2 * index), type, extensionType);
        }
        return lookups;
    }

    private int[] subtables(int lookup, int type, int extensionType) {
        boolean extended = word(lookup) == extensionType;
        int actualType = extended ? word(lookup + word(lookup + 6) + 2) : word(lookup);
        int[] subtables = new int[actualType == type ? word(lookup + 4) : 0];
        for (int i = 0; i < subtables.length; i++) {
            int subtable = lookup + word(lookup + 6 + 2 * i);
            subtables[i] = extended ? subtable + file.getInt(subtable + 4) : subtable;
        }
        return subtables;
    }

    private int table(int tag) {
        for (int i = 0, at = 12; i < word(4); i++, at += 16) {
            if (file.getInt(at) == tag) {
                return file.getInt(at + 8);
            }
        }
        throw new IllegalStateException("The bundled font lacks its layout tables");
    }

    private int word(int offset) {
        return file.getChar(offset);
    }
}
