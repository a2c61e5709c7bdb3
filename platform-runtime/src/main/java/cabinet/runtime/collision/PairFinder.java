package cabinet.runtime.collision;

import cabinet.api.Collisions.Pair;
import cabinet.api.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;

/**
 * Finds all overlapping pairs, with one grid for each class of size. It reports them sorted by index, so that replays
 * do not depend on how they were found.
 */
final class PairFinder implements Grid.Receiver {
    /** Shapes share a grid with those up to this many times their size. */
    private static final double SIZE_RATIO = 4;

    private static final int DIGIT_BITS = 9;
    private static final int FEW = 128;

    private final int mostHeld;
    private final Grid grid = new Grid(this);
    private List<Shape> shapes = List.of();
    private int[] members = {};
    /** For each index, the number of pairs in which it is the lower. */
    private int[] partners = {};

    /** Pairs, with the lower index in the high half. */
    private long[] found = new long[64];

    private long[] spare = {};
    private final int[] digitEnds = new int[1 << DIGIT_BITS];
    private int held;
    private boolean overflowed;
    private int firstWanted;
    private int endWanted;

    /** Makes a finder that holds about so many pairs at most, and takes further rounds over a denser heap. */
    PairFinder(int mostHeld) {
        this.mostHeld = mostHeld;
    }

    void find(List<Shape> given, Pair receiver) {
        shapes = given instanceof RandomAccess ? given : List.copyOf(given);
        int count = shapes.size();
        if (members.length < count) {
            members = new int[count + count / 2];
            partners = new int[members.length];
        }
        search(count, 0, count);
        if (!overflowed) {
            report(count, receiver);
            return;
        }
        // The receiver may move shapes between two rounds.
        shapes = shapes.stream().map(PairFinder::copy).toList();
        for (int from = 0, to = 0; from < count; from = to) {
            int total = partners[to++];
            while (to < count && total + partners[to] <= mostHeld) {
                total += partners[to++];
            }
            search(count, from, to);
            report(count, receiver);
        }
    }

    private static Shape copy(Shape shape) {
        return shape.isCircle()
                ? Shape.circle(shape.x(), shape.y(), shape.width() / 2)
                : Shape.box(shape.x(), shape.y(), shape.width(), shape.height());
    }

    /** Collects the pairs whose lower index is from {@code from} up to {@code to}. */
    private void search(int count, int from, int to) {
        firstWanted = from;
        endWanted = to;
        held = 0;
        overflowed = false;
        Arrays.fill(partners, from, to, 0);
        int left = 0;
        double largest = 0;
        double smallest = Double.POSITIVE_INFINITY;
        for (int index = from; index < count; index++) {
            Shape shape = shapes.get(index);
            if (Double.isFinite(shape.x()) && Double.isFinite(shape.y())) {
                double reach = Geometry.reach(shape);
                members[left++] = index;
                largest = reach > largest ? reach : largest;
                smallest = reach < smallest ? reach : smallest;
            }
        }
        // Shapes of no size cannot overlap each other, so they need no grid.
        while (largest > 0) {
            int smaller = 0;
            double nextLargest = 0;
            for (int i = 0; i < left && smallest < largest / SIZE_RATIO; i++) {
                int index = members[i];
                double reach = Geometry.reach(shapes.get(index));
                if (reach < largest / SIZE_RATIO) {
                    members[i] = members[smaller];
                    members[smaller++] = index;
                    nextLargest = Math.max(nextLargest, reach);
                }
            }
            grid.search(shapes, members, smaller, left, largest);
            left = smaller;
            largest = nextLargest;
        }
    }

    @Override
    public void overlapping(int a, int b) {
        int first = Math.min(a, b);
        if (first >= endWanted) {
            return;
        }
        partners[first]++;
        // The partners of one shape are always held, however many they are.
        if (held >= mostHeld && first != firstWanted) {
            overflowed = true;
            return;
        }
        if (held == found.length) {
            found = Arrays.copyOf(found, held * 2);
        }
        found[held++] = (long) first << Integer.SIZE | Math.max(a, b);
    }

    private void report(int count, Pair receiver) {
        if (held < FEW) {
            Arrays.sort(found, 0, held);
        } else {
            int indexBits = Integer.SIZE - Integer.numberOfLeadingZeros(count - 1);
            for (int half = 0; half <= Integer.SIZE; half += Integer.SIZE) {
                for (int bit = 0; bit < indexBits; bit += DIGIT_BITS) {
                    sortByDigit(half + bit);
                }
            }
        }
        for (int i = 0; i < held; i++) {
            receiver.touch((int) (found[i] >>> Integer.SIZE), (int) found[i]);
        }
    }

    /** One pass of a radix sort. */
    private void sortByDigit(int shift) {
        long[] sorted = spare.length < held ? new long[found.length] : spare;
        int mask = digitEnds.length - 1;
        Arrays.fill(digitEnds, 0);
        for (int i = 0; i < held; i++) {
            digitEnds[(int) (found[i] >>> shift) & mask]++;
        }
        for (int digit = 1; digit <= mask; digit++) {
            digitEnds[digit] += digitEnds[digit - 1];
        }
        for (int i = held - 1; i >= 0; i--) {
            sorted[--digitEnds[(int) (found[i] >>> shift) & mask]] = found[i];
        }
        spare = found;
        found = sorted;
    }
}
