package cabinet.benchmarks.collision;

import cabinet.api.Collisions;
import cabinet.api.Shape;
import java.util.Arrays;
import java.util.List;

/**
 * The usual uniform grid, told the size of the world and of the largest shape: a counting sort into flat arrays, half of
 * the neighbouring cells searched, and no allocation. It reports pairs as it meets them, unsorted.
 */
final class PlainGrid {
    private static final int[] NEIGHBOUR_X = {1, -1, 0, 1};
    private static final int[] NEIGHBOUR_Y = {0, 1, 1, 1};

    private final double cellsPerUnit;
    private final int side;
    private final int[] starts;
    private final int[] cells;
    private final int[] indices;
    private final double[] xs;
    private final double[] ys;
    private final double[] halves;
    private final boolean[] round;

    /** Makes a grid for circles and squares whose centres lie from 0 to {@code world} on both axes. */
    PlainGrid(int count, double world, double largest) {
        cellsPerUnit = 1 / largest;
        side = (int) (world / largest) + 3;
        starts = new int[side * side + 1];
        cells = new int[count];
        indices = new int[count];
        xs = new double[count];
        ys = new double[count];
        halves = new double[count];
        round = new boolean[count];
    }

    void pairs(List<Shape> shapes, Collisions.Pair receiver) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < cells.length; i++) {
            Shape shape = shapes.get(i);
            cells[i] = side * (int) (shape.y() * cellsPerUnit) + (int) (shape.x() * cellsPerUnit) + 1;
            starts[cells[i]]++;
        }
        for (int cell = 1; cell < starts.length; cell++) {
            starts[cell] += starts[cell - 1];
        }
        for (int i = 0; i < cells.length; i++) {
            Shape shape = shapes.get(i);
            int slot = --starts[cells[i]];
            indices[slot] = i;
            xs[slot] = shape.x();
            ys[slot] = shape.y();
            halves[slot] = shape.width() / 2;
            round[slot] = shape.isCircle();
        }
        for (int cell = 0; cell < side * side; cell++) {
            for (int slot = starts[cell]; slot < starts[cell + 1]; slot++) {
                test(slot, slot + 1, starts[cell + 1], receiver);
                for (int i = 0; i < NEIGHBOUR_X.length; i++) {
                    int neighbour = cell + NEIGHBOUR_Y[i] * side + NEIGHBOUR_X[i];
                    test(slot, starts[neighbour], starts[neighbour + 1], receiver);
                }
            }
        }
    }

    private void test(int a, int from, int to, Collisions.Pair receiver) {
        for (int b = from; b < to; b++) {
            double dx = Math.abs(xs[a] - xs[b]);
            double dy = Math.abs(ys[a] - ys[b]);
            double reach = halves[a] + halves[b];
            if (dx < reach && dy < reach && overlap(a, b, dx, dy)) {
                receiver.touch(Math.min(indices[a], indices[b]), Math.max(indices[a], indices[b]));
            }
        }
    }

    private boolean overlap(int a, int b, double dx, double dy) {
        double radius = (round[a] ? halves[a] : 0) + (round[b] ? halves[b] : 0);
        double core = (round[a] ? 0 : halves[a]) + (round[b] ? 0 : halves[b]);
        return dx < core || dy < core || (dx - core) * (dx - core) + (dy - core) * (dy - core) < radius * radius;
    }
}
