package cabinet.slidepuzzle.solver.patterns;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Numbers the positions of a pattern, which is a group of tiles seen with all others left blank. A position is a slot
 * and an order. The slot says which cells the tiles cover and which region between them holds the blank; the order says
 * which tile is on which of those cells. A sideways move keeps the order, and any other changes it by one look-up.
 *
 * <p>Sets of cells are bit masks. One space serves patterns of every size up to its largest.
 */
final class PatternSpace {
    static final int MAX_TILES = 7;

    /** No slot has more moves than the largest grid has pairs of neighbours. */
    static final int MAX_MOVES = 24;

    private static final int REGION_BITS = 3;
    private static final int FIRST_SLOT_SHIFT = 48;

    /** The order after a move, at {@code shift(...) + order}. */
    final char[] reorder;

    private final int width;
    private final int cells;
    private final int orders;
    private final int leftColumn;

    /** By pattern size and slot: the covered cells in the low half, the blank's region in the high half. */
    private final int[][] layouts;

    /**
     * For each set of covered cells: its first slot, and for each free cell the number of its region. Sets are numbered
     * without gaps, from their two bytes, which keeps all of this in the processor's cache.
     */
    private final long[] regions;

    private final int[] highStarts = new int[9 << 8];
    private final byte[] lowRanks = new byte[1 << 8];

    PatternSpace(int width, int height, int largest) {
        this.width = width;
        cells = width * height;
        leftColumn = IntStream.range(0, height).map(row -> 1 << (row * width)).sum();
        orders = orders(largest);
        regions = new long[numberSets(largest)];
        layouts = new int[largest + 1][];
        for (int size = 1; size <= largest; size++) {
            layouts[size] = numberSlots(size);
        }
        reorder = new char[(largest * (MAX_TILES + 1)) * orders];
        fillReorder(new int[largest], 0, 0, largest);
    }

    static int orders(int tiles) {
        return tiles <= 1 ? 1 : tiles * orders(tiles - 1);
    }

    /** Ranks an order of distinct numbers. Rising numbers at the end add nothing, so small patterns share the ranks. */
    static int rank(int[] order) {
        int rank = 0;
        for (int i = order.length - 1; i > 0; i--) {
            int greaterBefore = 0;
            for (int j = 0; j < i; j++) {
                greaterBefore += order[j] > order[i] ? 1 : 0;
            }
            rank = (rank + greaterBefore) * i;
        }
        return rank;
    }

    /** Returns the slot with the given cells covered and the blank in one of the others. */
    int slot(int covered, int blank) {
        long entry = regions[setNumber(covered)];
        return (int) (entry >>> FIRST_SLOT_SHIFT) + ((int) (entry >>> (REGION_BITS * blank)) & 7);
    }

    long bytes() {
        return 8L * regions.length
                + 2L * reorder.length
                + 4L
                        * Arrays.stream(layouts, 1, layouts.length)
                                .mapToInt(slots -> slots.length)
                                .sum();
    }

    int slotCount(int tiles) {
        return layouts[tiles].length;
    }

    /** Returns where in {@link #reorder} the move of a tile between two cells begins, or 0 if it keeps the order. */
    int shift(int covered, int from, int to) {
        int before = Integer.bitCount(covered & ((1 << from) - 1));
        int after = Integer.bitCount((covered ^ 1 << from) & ((1 << to) - 1));
        int differs = -(before ^ after) >> 31;
        return (before * (MAX_TILES + 1) + after) * orders & differs;
    }

    /** Lists the slot and the shift of each move of a pattern tile from a slot, and returns how many there are. */
    int moves(int tiles, int slot, int[] nextSlots, int[] shifts) {
        int covered = layouts[tiles][slot] & 0xFFFF;
        int region = layouts[tiles][slot] >>> 16;
        int count = 0;
        for (int movable = neighbours(region) & covered; movable != 0; movable &= movable - 1) {
            int from = Integer.numberOfTrailingZeros(movable);
            for (int free = neighbours(1 << from) & region; free != 0; free &= free - 1) {
                int to = Integer.numberOfTrailingZeros(free);
                nextSlots[count] = slot(covered ^ 1 << from ^ 1 << to, from);
                shifts[count++] = shift(covered, from, to);
            }
        }
        return count;
    }

    /** Returns the slot of the given cells with the blank in the last cell. */
    int homeSlot(int covered) {
        return slot(covered, cells - 1);
    }

    /** Returns the colour, on a chessboard, of the covered cells taken together. Every move of a tile flips it. */
    int parity(int covered) {
        int sum = 0;
        for (int cell = 0; cell < cells; cell++) {
            sum += (covered >> cell & 1) * (cell / width + cell % width);
        }
        return sum & 1;
    }

    private int neighbours(int set) {
        return ((set << 1 & ~leftColumn) | (set & ~leftColumn) >> 1 | set << width | set >> width) & ((1 << cells) - 1);
    }

    private int setNumber(int covered) {
        int low = covered & 0xFF;
        return highStarts[Integer.bitCount(low) << 8 | (covered >> 8 & 0xFF)] + lowRanks[low];
    }

    /** Prepares {@link #setNumber}, and returns how many sets there are. */
    private int numberSets(int largest) {
        int[] lowsBySize = new int[9];
        for (int low = 0; low < lowRanks.length; low++) {
            lowRanks[low] = (byte) lowsBySize[Integer.bitCount(low)]++;
        }
        int count = 0;
        for (int start = 0; start < highStarts.length; start++) {
            if ((start >> 8) + Integer.bitCount(start & 0xFF) <= largest) {
                highStarts[start] = count;
                count += lowsBySize[start >> 8];
            }
        }
        return count;
    }

    private int[] numberSlots(int size) {
        IntStream.Builder found = IntStream.builder();
        int count = 0;
        for (int covered = 0; covered < 1 << cells; covered++) {
            if (Integer.bitCount(covered) != size) {
                continue;
            }
            long entry = (long) count << FIRST_SLOT_SHIFT;
            int free = ~covered & ((1 << cells) - 1);
            for (long number = 0; free != 0; number++, count++) {
                int region = regionOfLowest(free);
                for (int rest = region; rest != 0; rest &= rest - 1) {
                    entry |= number << (REGION_BITS * Integer.numberOfTrailingZeros(rest));
                }
                found.add(region << 16 | covered);
                free &= ~region;
            }
            regions[setNumber(covered)] = entry;
        }
        return found.build().toArray();
    }

    private int regionOfLowest(int free) {
        int region = Integer.lowestOneBit(free);
        while ((neighbours(region) & free & ~region) != 0) {
            region |= neighbours(region) & free;
        }
        return region;
    }

    private void fillReorder(int[] order, int placed, int used, int largest) {
        if (placed < largest) {
            for (int tile = 0; tile < largest; tile++) {
                if ((used >> tile & 1) == 0) {
                    order[placed] = tile;
                    fillReorder(order, placed + 1, used | 1 << tile, largest);
                }
            }
            return;
        }
        int rank = rank(order);
        reorder[rank] = (char) rank;
        for (int before = 0; before < largest; before++) {
            int[] moved = order.clone();
            for (int after = before + 1; after < Math.min(largest, before + width); after++) {
                moved[after - 1] = moved[after];
                moved[after] = order[before];
                int movedRank = rank(moved);
                reorder[(before * (MAX_TILES + 1) + after) * orders + rank] = (char) movedRank;
                reorder[(after * (MAX_TILES + 1) + before) * orders + movedRank] = (char) rank;
            }
        }
    }
}
