package cabinet.runtime.collision;

import cabinet.api.Collisions.Pair;
import cabinet.api.Shape;
import java.util.Arrays;
import java.util.List;

/**
 * Finds all overlapping pairs, with one grid for each class of size. It reports them sorted by index, so that replays
 * do not depend on how they were found.
 */
final class PairFinder implements Grid.Candidates {
    /** Shapes share a grid with those up to this many times their size. */
    private static final double SIZE_RATIO = 4;

    private final int mostHeld;
    private final Bodies bodies = new Bodies();
    private final Grid grid = new Grid();
    private int[] members = {};
    /** For each index, the number of pairs in which it is the lower. */
    private int[] partners = {};

    private int[] ends = {};
    private long[] found = new long[64];
    private int[] seconds = {};
    private int held;
    private int firstWanted;
    private int endWanted;

    /** Makes a finder that holds at most so many pairs at a time, and takes further rounds over a denser heap. */
    PairFinder(int mostHeld) {
        this.mostHeld = mostHeld;
    }

    void find(List<Shape> shapes, Pair receiver) {
        int count = shapes.size();
        bodies.copy(shapes);
        if (members.length < count) {
            members = new int[count + count / 2];
            partners = new int[members.length];
            ends = new int[members.length];
        }
        search(count, 0, count);
        for (int from = 0; from < count; ) {
            int to = from;
            int total = 0;
            do {
                ends[to] = total;
                total += partners[to++];
            } while (to < count && total + partners[to] <= mostHeld);
            if (to - from < count) {
                search(count, from, to);
            }
            report(from, to, receiver);
            from = to;
        }
    }

    /** Collects the pairs whose lower index is from {@code from} up to {@code to}. */
    private void search(int count, int from, int to) {
        firstWanted = from;
        endWanted = to;
        held = 0;
        Arrays.fill(partners, from, to, 0);
        int left = 0;
        double largest = 0;
        for (int body = from; body < count; body++) {
            if (Double.isFinite(bodies.x(body)) && Double.isFinite(bodies.y(body))) {
                members[left++] = body;
                largest = bodies.reach(body) > largest ? bodies.reach(body) : largest;
            }
        }
        // Shapes of no size cannot overlap each other, so they need no grid.
        while (largest > 0) {
            int smaller = 0;
            double nextLargest = 0;
            for (int i = 0; i < left; i++) {
                int body = members[i];
                if (bodies.reach(body) < largest / SIZE_RATIO) {
                    members[i] = members[smaller];
                    members[smaller++] = body;
                    nextLargest = Math.max(nextLargest, bodies.reach(body));
                }
            }
            grid.fill(bodies, members, smaller, left, largest);
            grid.searchWithin(this);
            for (int i = 0; i < smaller; i++) {
                grid.searchAround(bodies, members[i], this);
            }
            left = smaller;
            largest = nextLargest;
        }
    }

    @Override
    public void consider(int a, int b) {
        int first = Math.min(a, b);
        if (first >= endWanted || !bodies.overlap(a, b)) {
            return;
        }
        partners[first]++;
        // The partners of one shape are always held, however many they are.
        if (held < mostHeld || first == firstWanted) {
            if (held == found.length) {
                found = Arrays.copyOf(found, held * 2);
            }
            found[held++] = (long) first << Integer.SIZE | Math.max(a, b);
        }
    }

    private void report(int from, int to, Pair receiver) {
        if (seconds.length < held) {
            seconds = new int[found.length];
        }
        for (int i = 0; i < held; i++) {
            seconds[ends[(int) (found[i] >>> Integer.SIZE)]++] = (int) found[i];
        }
        for (int first = from, at = 0; first < to; first++) {
            if (ends[first] - at > 1) {
                Arrays.sort(seconds, at, ends[first]);
            }
            for (; at < ends[first]; at++) {
                receiver.touch(first, seconds[at]);
            }
        }
    }
}
