package cabinet.slidepuzzle.solver;

import cabinet.slidepuzzle.rules.Direction;
import cabinet.slidepuzzle.rules.Grid;
import cabinet.slidepuzzle.rules.Room;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * An order in which to fill a room: ear after ear, from the outside in, and last a small core. Taking an ear away leaves
 * the rest connected around any one tile, so the blank can always get past the tile that it is moving.
 *
 * @param core a small open rectangle where there is one, else the smallest loop with a chord
 */
record RoomPlan(BitSet room, List<Ear> ears, BitSet core) {
    /** Widths and heights of cores whose shortest solution takes no time to find, the best first. */
    private static final int[][] RECTANGLES = {{4, 3}, {3, 4}, {3, 3}, {5, 2}, {2, 5}, {3, 2}, {2, 3}};

    /** Plans a room that is not a ring. */
    static RoomPlan of(Grid grid, Room room) {
        BitSet cells = new BitSet();
        cells.set(room.door());
        Arrays.stream(room.cells()).forEach(cells::set);
        BitSet core = rectangle(grid, cells).orElseGet(() -> smallestChordedLoop(grid, cells));
        int anchor = core.length() - 1;
        int[] nearestFirst = cells.stream()
                .boxed()
                .sorted(Comparator.comparingInt((Integer cell) -> Math.max(
                                Math.abs(grid.column(cell) - grid.column(anchor)),
                                Math.abs(grid.row(cell) - grid.row(anchor))))
                        .thenComparing(Comparator.reverseOrder()))
                .mapToInt(Integer::intValue)
                .toArray();
        List<Ear> ears = new ArrayList<>();
        BitSet area = (BitSet) core.clone();
        while (!area.equals(cells)) {
            ears.add(grow(grid, nearestFirst, cells, area));
        }
        Collections.reverse(ears);
        return new RoomPlan(cells, ears, core);
    }

    private static Optional<BitSet> rectangle(Grid grid, BitSet room) {
        for (int[] size : RECTANGLES) {
            for (int corner = grid.cells() - 1; corner >= 0; corner--) {
                if (grid.column(corner) + 1 >= size[0] && grid.row(corner) + 1 >= size[1]) {
                    BitSet cells = new BitSet();
                    for (int row = 0; row < size[1]; row++) {
                        int end = corner + 1 - row * grid.width();
                        cells.set(end - size[0], end);
                    }
                    if (cells.stream().allMatch(room::get)) {
                        return Optional.of(cells);
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Two neighbours and an ear make a loop, and a second ear is its chord. */
    private static BitSet smallestChordedLoop(Grid grid, BitSet room) {
        int[] cells = room.stream().toArray();
        BitSet best = room;
        for (int cell : cells) {
            int[] neighbours = Direction.ALL.stream()
                    .mapToInt(move -> grid.source(cell, move))
                    .filter(next -> next != Grid.NOWHERE && room.get(next))
                    .toArray();
            if (neighbours.length > 2) {
                BitSet area = new BitSet();
                area.set(cell);
                area.set(neighbours[0]);
                grow(grid, cells, room, area);
                grow(grid, cells, room, area);
                best = area.cardinality() < best.cardinality() ? area : best;
            }
        }
        return best;
    }

    private static Ear grow(Grid grid, int[] roomCells, BitSet room, BitSet area) {
        Ear ear = Ear.shortest(grid, roomCells, room, area);
        Arrays.stream(ear.cells()).forEach(area::set);
        return ear;
    }
}
