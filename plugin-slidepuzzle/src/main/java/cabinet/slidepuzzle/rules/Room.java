package cabinet.slidepuzzle.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A largest part of the floor that stays connected when any one cell is taken away: a biconnected component. With the
 * blank at home, moves can only ever rearrange the tiles of a room among its own cells, leaving out its door.
 *
 * @param door the room's cell nearest to the blank's home
 * @param cells its other cells; for a ring, in their order around it
 * @param isRing whether it is one loop, or a single passage, so that its tiles can never change their order
 */
public record Room(int door, int[] cells, boolean isRing) {
    /** Returns the rooms that the blank can reach from its home. */
    public static List<Room> of(Grid grid) {
        Finder finder = new Finder(grid);
        finder.visit(grid.home(Board.BLANK));
        return finder.rooms;
    }

    /** Hopcroft and Tarjan's depth-first search. */
    private static final class Finder {
        private final Grid grid;
        private final int[] order;
        private final int[] open;
        private final List<Room> rooms = new ArrayList<>();
        private int visited;
        private int openCount;

        Finder(Grid grid) {
            this.grid = grid;
            order = new int[grid.cells()];
            open = new int[grid.cells()];
        }

        /** Returns the earliest visited cell that this one or its descendants touch. */
        int visit(int cell) {
            order[cell] = ++visited;
            open[openCount++] = cell;
            int earliest = order[cell];
            for (Direction move : Direction.ALL) {
                int next = grid.source(cell, move);
                if (next == Grid.NOWHERE) {
                    continue;
                }
                if (order[next] != 0) {
                    earliest = Math.min(earliest, order[next]);
                    continue;
                }
                int first = openCount;
                int reached = visit(next);
                earliest = Math.min(earliest, reached);
                if (reached >= order[cell]) {
                    int[] cells = Arrays.copyOfRange(open, first, openCount);
                    rooms.add(new Room(cell, cells, hasNoJunction(cell, cells)));
                    openCount = first;
                }
            }
            return earliest;
        }

        private boolean hasNoJunction(int door, int[] cells) {
            BitSet inside = new BitSet();
            inside.set(door);
            Arrays.stream(cells).forEach(inside::set);
            for (int cell : cells) {
                int ways = 0;
                for (Direction move : Direction.ALL) {
                    int next = grid.source(cell, move);
                    ways += next != Grid.NOWHERE && inside.get(next) ? 1 : 0;
                }
                if (ways > 2) {
                    return false;
                }
            }
            return true;
        }
    }
}
