package cabinet.slidepuzzle.solver.patterns;

/**
 * Makes the children of a batch of nodes and drops those that are too far from solved. Each step is one short loop over
 * the whole batch with no branch that depends on a table, so the processor waits for many cache misses at once.
 */
final class Expander {
    static final int BATCH = 128;
    static final int MAX_CHILDREN = 4 * BATCH;

    private final Tables tables;
    private final int stride;

    /** By child: its origin, then four bits each for the tile, the cell it leaves and the cell it enters. */
    private final int[] steps = new int[MAX_CHILDREN];

    private final int[] states = new int[MAX_CHILDREN];

    /** By view and child: the moved pattern's new position, and the view's new sum. */
    private final int[][] positions;

    private final int[][] sums;

    /** The children still in the running, and for each the bit to look up. */
    private final int[] alive = new int[MAX_CHILDREN];

    private final int[] lookups = new int[MAX_CHILDREN];

    Expander(Tables tables) {
        this.tables = tables;
        stride = tables.views.length * View.INTS;
        positions = new int[tables.views.length][MAX_CHILDREN];
        sums = new int[tables.views.length][MAX_CHILDREN];
    }

    /** Fills {@code children} from a range of parents, and returns how many were generated, kept or not. */
    int expand(Level parents, int from, int to, Level children, int movesLeft) {
        int generated = generate(parents, from, to);
        int count = generated;
        for (int view = 0; view < positions.length; view++) {
            locate(view, parents.estimates, count);
            lookUp(count);
            count = prune(view, count, movesLeft);
        }
        store(parents, children, count);
        return generated;
    }

    private int generate(Level parents, int from, int to) {
        int[] transitions = tables.transitions;
        int count = 0;
        for (int parent = from; parent < to; parent++) {
            int state = parents.states[parent];
            long board = parents.boards[parent];
            for (int move = 0; move < 4; move++) {
                int next = transitions[(state >> 4) * 4 + move];
                int source = next & 15;
                int tile = (int) (board >>> (4 * source)) & 15;
                states[count] = next;
                steps[count] = (parent << 2 | move) << 12 | tile << 8 | source << 4 | (state & 15);
                alive[count] = count;
                count += ~next >>> 31;
            }
        }
        return count;
    }

    private void locate(int viewNumber, int[] estimates, int count) {
        View view = tables.views[viewNumber];
        PatternSpace space = tables.space;
        int[] moved = positions[viewNumber];
        int[] sum = sums[viewNumber];
        for (int i = 0; i < count; i++) {
            int child = alive[i];
            int step = steps[child];
            int tile = step >> 8 & 15;
            int from = view.cells[step >> 4 & 15];
            int to = view.cells[step & 15];
            int offset = (step >> 14) * stride + viewNumber * View.INTS;
            int position = estimates[offset + view.places[tile]];
            int order = space.reorder[
                    space.shift(position & 0xFFFF, from, to) + (position >> View.ORDER_SHIFT & View.ORDER_MASK)];
            int covered = (position ^ 1 << from ^ 1 << to) & 0xFFFF;
            lookups[i] = view.firstBits[tile] + space.slot(covered, from) * view.slotBits[tile] + order;
            moved[child] = (position & 3 << View.DISTANCE_SHIFT) | order << View.ORDER_SHIFT | covered;
            sum[child] = estimates[offset];
        }
    }

    private void lookUp(int count) {
        long[] bits = tables.bits;
        for (int i = 0; i < count; i++) {
            lookups[i] = (int) (bits[lookups[i] >>> 6] >>> lookups[i]) & 1;
        }
    }

    private int prune(int view, int count, int movesLeft) {
        int[] moved = positions[view];
        int[] sum = sums[view];
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int child = alive[i];
            int bitIfFarther = (moved[child] + (1 << View.DISTANCE_SHIFT)) >>> 31;
            int change = 1 - 2 * (lookups[i] ^ bitIfFarther);
            moved[child] += change << View.DISTANCE_SHIFT;
            sum[child] += change;
            alive[kept] = child;
            kept += (sum[child] - movesLeft - 1) >>> 31;
        }
        return kept;
    }

    private void store(Level parents, Level children, int count) {
        for (int i = 0; i < count; i++) {
            int step = steps[alive[i]];
            long tile = step >> 8 & 15;
            long slid = tile << (4 * (step >> 4 & 15)) ^ tile << (4 * (step & 15));
            children.boards[i] = parents.boards[step >> 14] ^ slid;
            children.states[i] = states[alive[i]];
            children.origins[i] = step >> 12;
        }
        for (int view = 0; view < positions.length; view++) {
            storeView(view, parents.estimates, children.estimates, count);
        }
        children.count = count;
    }

    private void storeView(int view, int[] parents, int[] children, int count) {
        int[] places = tables.views[view].places;
        int[] moved = positions[view];
        int[] sum = sums[view];
        for (int i = 0; i < count; i++) {
            int child = alive[i];
            int from = (steps[child] >> 14) * stride + view * View.INTS;
            int to = i * stride + view * View.INTS;
            children[to] = sum[child];
            children[to + 1] = parents[from + 1];
            children[to + 2] = parents[from + 2];
            children[to + 3] = parents[from + 3];
            children[to + places[steps[child] >> 8 & 15]] = moved[child];
        }
    }
}
