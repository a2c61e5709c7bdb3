package cabinet.tetris.bot;

import cabinet.tetris.rules.Field;
import java.util.function.IntPredicate;

/**
 * A set of cells in the lowest twelve rows, as one number of 128 bits. A piece's place is the bottom left corner of its
 * cells' bounds. The first bits are unused, so that the two words meet between rows and a step sideways needs no carry.
 */
final class Places {
    static final int ROWS = 12;
    static final int FIRST_BIT = Long.SIZE - ROWS / 2 * Field.WIDTH;

    long low;
    long high;

    /** Returns the cells whose {@link #bit} passes a test. */
    static Places where(IntPredicate test) {
        Places places = new Places();
        for (int bit = bit(0, 0); bit < bit(0, ROWS); bit++) {
            if (test.test(bit)) {
                places.low |= bit < Long.SIZE ? 1L << bit : 0;
                places.high |= bit < Long.SIZE ? 0 : 1L << bit;
            }
        }
        return places;
    }

    static int bit(int x, int y) {
        return FIRST_BIT + y * Field.WIDTH + x;
    }

    static int x(int bit) {
        return (bit - FIRST_BIT) % Field.WIDTH;
    }

    static int y(int bit) {
        return (bit - FIRST_BIT) / Field.WIDTH;
    }

    void set(long newLow, long newHigh) {
        low = newLow;
        high = newHigh;
    }

    boolean has(int bit) {
        return ((bit < Long.SIZE ? low : high) >>> bit & 1) != 0;
    }
}
