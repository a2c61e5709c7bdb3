package cabinet.runtime.collision;

import static cabinet.runtime.collision.Stamp.STEP_BITS;
import static cabinet.runtime.collision.Stamp.STRIDE;

import cabinet.api.Shape;
import java.util.Arrays;
import java.util.List;

/**
 * Shapes of about one size, sorted into cells a little larger than the largest. The endless grid is wound onto a ring of
 * buckets, one row after another, so its memory follows the count and not the spread, and cells that are side by side
 * stay side by side in memory.
 *
 * <p>Whether two neighbours touch is a coin toss to the processor, so the search runs in batches without such branches.
 */
final class Grid {
    /** Receives the indices of two shapes that overlap, in either order. */
    interface Receiver {
        void overlapping(int a, int b);
    }

    /** Room for rounding; not a round number, so that shapes on a regular lattice do not pile into a few buckets. */
    private static final double CELL_MARGIN = 1.0173;

    private static final double SMALLEST_CELL = 1e-6;
    private static final int MOST_BUCKETS = 1 << (Integer.SIZE - STEP_BITS);
    private static final int BATCH = 1024;
    private static final int BURST = 4;

    private final Receiver receiver;
    private final long[] batch = new long[BATCH + BURST];
    private final long[] sure = new long[batch.length];
    private List<Shape> shapes = List.of();
    private int buckets;
    private int rowLength;
    private double stepsPerUnit;
    private int[] starts = {};
    private int[] unsorted = {};
    /** The members in the order of their buckets, then the first buckets again, then the visitors. */
    private int[] stamps = {};

    Grid(Receiver receiver) {
        this.receiver = receiver;
    }

    /**
     * Reports the overlaps among the members, {@code list[visitors..end)}, and those of the smaller visitors,
     * {@code list[0..visitors)}, with members. None reaches further than {@code reach}.
     */
    void search(List<Shape> all, int[] list, int visitors, int end, double reach) {
        shapes = all;
        int members = end - visitors;
        buckets = Math.max(64, Integer.highestOneBit(Math.min(members, MOST_BUCKETS / 4)) * 4);
        rowLength = (int) Math.sqrt(buckets) | 3;
        stepsPerUnit = (1 << STEP_BITS) / Math.max(SMALLEST_CELL, 2 * reach * CELL_MARGIN);
        measure(list, end);
        int firstVisitor = sort(visitors, end);
        System.arraycopy(unsorted, 0, stamps, firstVisitor * STRIDE, visitors * STRIDE);
        searchMembers(members);
        searchVisitors(firstVisitor, firstVisitor + visitors);
    }

    private void measure(int[] list, int end) {
        if (unsorted.length < end * STRIDE) {
            unsorted = new int[(end + end / 2) * STRIDE];
        }
        for (int i = 0; i < end; i++) {
            Stamp.write(unsorted, i * STRIDE, shapes.get(list[i]), list[i], stepsPerUnit);
        }
    }

    private int bucket(int[] from, int slot) {
        int column = from[slot * STRIDE + Stamp.X] >> STEP_BITS;
        int row = from[slot * STRIDE + Stamp.Y] >> STEP_BITS;
        return (row * rowLength + column) & (buckets - 1);
    }

    /** Sorts the members by counting, and returns the first free slot. */
    private int sort(int from, int to) {
        // The first buckets are repeated after the last, so that no search has to wrap around.
        int repeated = rowLength + 2;
        if (starts.length <= buckets + repeated) {
            starts = new int[buckets + repeated + 1];
        }
        Arrays.fill(starts, 0, buckets + 1, 0);
        for (int i = from; i < to; i++) {
            starts[bucket(unsorted, i)]++;
        }
        for (int bucket = 0, total = 0; bucket <= buckets; bucket++) {
            total += starts[bucket];
            starts[bucket] = total;
        }
        int copies = starts[repeated - 1];
        if (stamps.length < (to + copies) * STRIDE) {
            stamps = new int[(to + copies + to / 2) * STRIDE];
        }
        for (int i = from; i < to; i++) {
            int slot = --starts[bucket(unsorted, i)];
            for (int field = 0; field < STRIDE; field++) {
                stamps[slot * STRIDE + field] = unsorted[i * STRIDE + field];
            }
        }
        int members = to - from;
        for (int bucket = 1; bucket <= repeated; bucket++) {
            starts[buckets + bucket] = members + starts[bucket];
        }
        System.arraycopy(stamps, 0, stamps, members * STRIDE, copies * STRIDE);
        return members + copies;
    }

    private void searchMembers(int members) {
        int queued = 0;
        for (int slot = 0; slot < members; slot++) {
            int bucket = bucket(stamps, slot);
            queued = queue(queued, slot, slot + 1, starts[bucket + 2]);
            queued = queue(queued, slot, starts[bucket + rowLength - 1], starts[bucket + rowLength + 2]);
        }
        sift(queued);
    }

    private void searchVisitors(int from, int to) {
        int queued = 0;
        for (int slot = from; slot < to; slot++) {
            int middle = bucket(stamps, slot);
            for (int row = -1; row <= 1; row++) {
                int left = (middle + row * rowLength - 1) & (buckets - 1);
                queued = queue(queued, slot, starts[left], starts[left + 3]);
            }
        }
        sift(queued);
    }

    /** Adds a slot paired with each of a range to the batch, and returns its new length. */
    private int queue(int length, int slot, int from, int to) {
        int queued = length;
        int next = from;
        while (true) {
            // Most ranges are short. Writing a few too many costs less than a loop of unknown length.
            long pair = (long) slot << Integer.SIZE | next;
            batch[queued] = pair;
            batch[queued + 1] = pair + 1;
            batch[queued + 2] = pair + 2;
            batch[queued + 3] = pair + 3;
            queued += Math.min(BURST, to - next);
            if (queued > BATCH) {
                sift(queued);
                queued = 0;
            }
            next += BURST;
            if (next >= to) {
                return queued;
            }
        }
    }

    /** Reports the pairs of the batch that overlap. Each sieve keeps the few that it cannot settle for the next. */
    private void sift(int queued) {
        int near = 0;
        for (int i = 0; i < queued; i++) {
            long pair = batch[i];
            batch[near] = pair;
            near += Stamp.mayOverlap(stamps, high(pair), low(pair));
        }
        int certain = 0;
        int doubtful = 0;
        for (int i = 0; i < near; i++) {
            long pair = batch[i];
            int overlap = Stamp.surelyOverlap(stamps, high(pair), low(pair));
            sure[certain] = pair;
            certain += overlap;
            batch[doubtful] = pair;
            doubtful += 1 - overlap - Stamp.surelyApart(stamps, high(pair), low(pair));
        }
        for (int i = 0; i < doubtful; i++) {
            Shape shape = shapes.get(stamps[high(batch[i]) + Stamp.INDEX]);
            if (Geometry.overlap(shape, shape.x(), shape.y(), shapes.get(stamps[low(batch[i]) + Stamp.INDEX]))) {
                sure[certain++] = batch[i];
            }
        }
        for (int i = 0; i < certain; i++) {
            receiver.overlapping(stamps[high(sure[i]) + Stamp.INDEX], stamps[low(sure[i]) + Stamp.INDEX]);
        }
    }

    private static int high(long slots) {
        return (int) (slots >>> Integer.SIZE) * STRIDE;
    }

    private static int low(long slots) {
        return (int) slots * STRIDE;
    }
}
