package cabinet.slidepuzzle.solver.patterns;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.LongConsumer;

/**
 * One pattern's distances from home, counting only the moves of its own tiles, at one bit a position.
 *
 * <p>Because the blank's region is part of a position, every move changes the distance by exactly one. The two values
 * that it might become differ in their second bit, so that bit is all that is stored. The idea is Clausecker and
 * Reinefeld's (Zero-Aware Pattern Databases with 1-Bit Compression for Sliding Tile Puzzles, 2019).
 */
final class PatternTable {
    private final PatternSpace space;
    private final int homeCells;
    private final int tiles;
    private final int firstWord;
    private final int slotWords;

    /** Describes the table for the tiles with the given homes, which lies in a shared array from {@code firstWord}. */
    PatternTable(PatternSpace space, int homeCells, int firstWord) {
        this.space = space;
        this.homeCells = homeCells;
        this.firstWord = firstWord;
        tiles = Integer.bitCount(homeCells);
        slotWords = Math.floorDiv(PatternSpace.orders(tiles) + Long.SIZE - 1, Long.SIZE);
    }

    int homeCells() {
        return homeCells;
    }

    int words() {
        return space.slotCount(tiles) * slotWords;
    }

    long positions() {
        return (long) space.slotCount(tiles) * PatternSpace.orders(tiles);
    }

    /** A position's bit is at {@code firstBit() + slot * slotBits() + order}. */
    int firstBit() {
        return firstWord * Long.SIZE;
    }

    int slotBits() {
        return slotWords * Long.SIZE;
    }

    /** Recovers a whole distance by walking downhill to home. */
    int distance(long[] bits, int covered, int blank, int startOrder) {
        int[] nextSlots = new int[PatternSpace.MAX_MOVES];
        int[] shifts = new int[PatternSpace.MAX_MOVES];
        int slot = space.slot(covered, blank);
        int order = startOrder;
        int lowBits = bit(bits, slot, order) << 1 | (space.parity(covered) ^ space.parity(homeCells));
        int distance = 0;
        while (order != 0 || slot != space.homeSlot(homeCells)) {
            distance++;
            int count = space.moves(tiles, slot, nextSlots, shifts);
            int wanted = (lowBits - distance) >> 1 & 1;
            int move = 0;
            while (bit(bits, nextSlots[move], space.reorder[shifts[move] + order]) != wanted) {
                move = Objects.checkIndex(move + 1, count);
            }
            slot = nextSlots[move];
            order = space.reorder[shifts[move] + order];
        }
        return distance;
    }

    private int bit(long[] bits, int slot, int order) {
        return (int) (bits[firstWord + slot * slotWords + (order >> 6)] >>> order) & 1;
    }

    /**
     * Fills the table by breadth-first search over bit sets. Slots alternate between odd and even distances, so one array
     * holds both the level being read and the level being written.
     *
     * @param reached told how many positions each level holds; it may throw to stop the work
     */
    void build(long[] bits, LongConsumer reached) {
        new Builder(bits).run(reached);
    }

    private final class Builder {
        private final long[] bits;
        private final long[] seen = new long[words()];
        private final long[] frontier = new long[words()];
        private final char[] fresh = new char[slotBits()];
        private final int[] nextSlots = new int[PatternSpace.MAX_MOVES];
        private final int[] shifts = new int[PatternSpace.MAX_MOVES];

        Builder(long[] bits) {
            this.bits = bits;
        }

        void run(LongConsumer reached) {
            BitSet level = new BitSet();
            level.set(space.homeSlot(homeCells));
            frontier[space.homeSlot(homeCells) * slotWords] = 1;
            for (int distance = 0; !level.isEmpty(); distance++) {
                BitSet next = new BitSet();
                long count = 0;
                for (int slot = level.nextSetBit(0); slot >= 0; slot = level.nextSetBit(slot + 1)) {
                    count += expand(slot, distance, next);
                }
                reached.accept(count);
                level = next;
            }
        }

        private int expand(int slot, int distance, BitSet next) {
            int start = slot * slotWords;
            int count = keepUnseen(start, -(distance >> 1 & 1));
            int moves = count == 0 ? 0 : space.moves(tiles, slot, nextSlots, shifts);
            for (int move = 0; move < moves; move++) {
                next.set(nextSlots[move]);
                if (shifts[move] == 0) {
                    merge(start, nextSlots[move] * slotWords);
                } else {
                    scatter(count, shifts[move], nextSlots[move] * slotWords);
                }
            }
            Arrays.fill(frontier, start, start + slotWords, 0);
            return count;
        }

        /** Cuts a slot's frontier down to its new orders, records their bit, and lists them in {@link #fresh}. */
        private int keepUnseen(int start, long storedBit) {
            int count = 0;
            for (int word = 0; word < slotWords; word++) {
                long unseen = frontier[start + word] & ~seen[start + word];
                frontier[start + word] = unseen;
                seen[start + word] |= unseen;
                bits[firstWord + start + word] |= unseen & storedBit;
                for (; unseen != 0; unseen &= unseen - 1) {
                    fresh[count++] = (char) (word << 6 | Long.numberOfTrailingZeros(unseen));
                }
            }
            return count;
        }

        private void merge(int start, int target) {
            for (int word = 0; word < slotWords; word++) {
                frontier[target + word] |= frontier[start + word];
            }
        }

        private void scatter(int count, int shift, int target) {
            char[] reorder = space.reorder;
            for (int i = 0; i < count; i++) {
                int order = reorder[shift + fresh[i]];
                frontier[target + (order >> 6)] |= 1L << order;
            }
        }
    }
}
