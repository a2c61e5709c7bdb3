package cabinet.runtime.collision;

import java.util.Arrays;

/**
 * Shapes of about one size, sorted into cells a little larger than the largest. The endless grid is wound onto a ring of
 * buckets, one row after another, so its memory follows the count and not the spread, and cells that are side by side
 * stay side by side in memory.
 */
final class Grid {
    /** Receives two shapes, by index, whose bounding squares overlap. */
    interface Candidates {
        void consider(int a, int b);
    }

    /** Room for rounding; not a round number, so that shapes on a regular lattice do not pile into a few buckets. */
    private static final double CELL_MARGIN = 1.0173;

    private static final double SMALLEST_CELL = 1e-6;
    private static final double FARTHEST_CELL = 0x1p40;
    /** Keeps the test of bounding squares on the safe side of rounding. */
    private static final double REACH_MARGIN = 1 + 0x1p-40;

    private static final int STRIDE = 3;

    private int count;
    private int buckets;
    private int rowLength;
    private double cellsPerUnit;
    private int[] starts = {};
    private int[] unsortedBuckets = {};
    private int[] sortedBuckets = {};
    private int[] indices = {};
    /** The x, y and reach of each shape, in the order of the buckets. */
    private double[] squares = {};

    /** Fills the grid with the shapes {@code members[from..to)}, none of which reaches further than {@code reach}. */
    void fill(Bodies bodies, int[] members, int from, int to, double reach) {
        count = to - from;
        buckets = Math.max(64, Integer.highestOneBit(count) * 4);
        rowLength = (int) Math.sqrt(buckets) | 3;
        cellsPerUnit = 1 / Math.max(SMALLEST_CELL, 2 * reach * CELL_MARGIN);
        // The first buckets are repeated after the last, so that no search has to wrap around.
        int repeated = rowLength + 2;
        if (starts.length < buckets + repeated + 1) {
            starts = new int[buckets + repeated + 1];
        }
        if (unsortedBuckets.length < count) {
            unsortedBuckets = new int[count + count / 2];
            sortedBuckets = new int[unsortedBuckets.length];
        }
        Arrays.fill(starts, 0, buckets + 1, 0);
        for (int i = 0; i < count; i++) {
            int bucket = bucket(bodies.x(members[from + i]), bodies.y(members[from + i]));
            unsortedBuckets[i] = bucket;
            starts[bucket]++;
        }
        for (int bucket = 0, total = 0; bucket <= buckets; bucket++) {
            total += starts[bucket];
            starts[bucket] = total;
        }
        int copies = starts[repeated - 1];
        if (indices.length < count + copies) {
            indices = new int[count + copies + count / 2];
            squares = new double[indices.length * STRIDE];
        }
        for (int i = 0; i < count; i++) {
            int body = members[from + i];
            int slot = --starts[unsortedBuckets[i]];
            sortedBuckets[slot] = unsortedBuckets[i];
            indices[slot] = body;
            squares[slot * STRIDE] = bodies.x(body);
            squares[slot * STRIDE + 1] = bodies.y(body);
            squares[slot * STRIDE + 2] = bodies.reach(body) * REACH_MARGIN;
        }
        for (int bucket = 1; bucket <= repeated; bucket++) {
            starts[buckets + bucket] = count + starts[bucket];
        }
        System.arraycopy(indices, 0, indices, count, copies);
        System.arraycopy(squares, 0, squares, count * STRIDE, copies * STRIDE);
    }

    /** Offers each two neighbours in the grid once. */
    void searchWithin(Candidates candidates) {
        for (int slot = 0; slot < count; slot++) {
            double x = squares[slot * STRIDE];
            double y = squares[slot * STRIDE + 1];
            double reach = squares[slot * STRIDE + 2];
            int bucket = sortedBuckets[slot];
            int below = bucket + rowLength;
            search(indices[slot], x, y, reach, slot + 1, starts[bucket + 2], candidates);
            search(indices[slot], x, y, reach, starts[below - 1], starts[below + 2], candidates);
        }
    }

    /** Offers the neighbours of a shape that is smaller than those in the grid. */
    void searchAround(Bodies bodies, int body, Candidates candidates) {
        double x = bodies.x(body);
        double y = bodies.y(body);
        double reach = bodies.reach(body) * REACH_MARGIN;
        int middle = bucket(x, y);
        for (int row = -1; row <= 1; row++) {
            int left = (middle + row * rowLength - 1) & (buckets - 1);
            search(body, x, y, reach, starts[left], starts[left + 3], candidates);
        }
    }

    private void search(int body, double x, double y, double reach, int from, int to, Candidates candidates) {
        for (int slot = from; slot < to; slot++) {
            double apart = reach + squares[slot * STRIDE + 2];
            if (Math.abs(x - squares[slot * STRIDE]) < apart && Math.abs(y - squares[slot * STRIDE + 1]) < apart) {
                candidates.consider(body, indices[slot]);
            }
        }
    }

    private int bucket(double x, double y) {
        return (int) (cell(y) * rowLength + cell(x)) & (buckets - 1);
    }

    private long cell(double position) {
        double cell = position * cellsPerUnit;
        return (long) ((Math.abs(cell) < FARTHEST_CELL ? cell : Math.copySign(FARTHEST_CELL, cell)) + FARTHEST_CELL);
    }
}
