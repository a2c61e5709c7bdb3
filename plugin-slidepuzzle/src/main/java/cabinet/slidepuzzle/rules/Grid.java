package cabinet.slidepuzzle.rules;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** The shape of a board: its size, its walls and each tile's home. Cells count from 0 in reading order. Immutable. */
public final class Grid {
    public static final int MIN_SIDE = 2;
    public static final int MAX_SIDE = 20;

    /** Stands for a cell that is a wall or lies outside. */
    public static final int NOWHERE = -1;

    private final int width;
    private final int height;
    private final BitSet walls;
    private final int[] floor;
    private final int[] sources;

    public Grid(int width, int height, BitSet walls) {
        this.width = width;
        this.height = height;
        this.walls = (BitSet) walls.clone();
        floor = IntStream.range(0, width * height)
                .filter(cell -> !walls.get(cell))
                .toArray();
        sources = new int[4 * width * height];
        for (int cell = 0; cell < width * height; cell++) {
            for (Direction move : Direction.ALL) {
                int x = column(cell) - move.dx();
                int y = row(cell) - move.dy();
                boolean inside = x >= 0 && x < width && y >= 0 && y < height;
                sources[4 * cell + move.ordinal()] = inside && !walls.get(cell(x, y)) ? cell(x, y) : NOWHERE;
            }
        }
    }

    /** Makes a grid without walls. */
    public static Grid open(int width, int height) {
        return new Grid(width, height, new BitSet());
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int cells() {
        return width * height;
    }

    public int cell(int column, int row) {
        return row * width + column;
    }

    public int column(int cell) {
        return cell % width;
    }

    public int row(int cell) {
        return cell / width;
    }

    public boolean isWall(int cell) {
        return walls.get(cell);
    }

    public boolean hasWalls() {
        return !walls.isEmpty();
    }

    /** Returns the number of tiles, which is also the highest tile. */
    public int tiles() {
        return floor.length - 1;
    }

    /** Returns where a tile, or the blank for 0, lies on the solved board. */
    public int home(int tile) {
        return floor[tile == Board.BLANK ? floor.length - 1 : tile - 1];
    }

    /** Returns the cell from which a move brings a tile into {@code cell}, or {@link #NOWHERE}. */
    public int source(int cell, Direction move) {
        return sources[4 * cell + move.ordinal()];
    }

    /** Returns {@link #source} for searches, as a table indexed by {@code 4 * cell + ordinal}. */
    public int[] sourceTable() {
        return sources.clone();
    }

    /** Returns each cell's number of steps over the floor from one cell, or {@link #NOWHERE} if there is no way. */
    public int[] distancesFrom(int start) {
        int[] distances = new int[cells()];
        Arrays.fill(distances, NOWHERE);
        distances[start] = 0;
        int[] queue = new int[cells()];
        queue[0] = start;
        for (int head = 0, tail = 1; head < tail; head++) {
            int cell = queue[head];
            for (int move = 0; move < 4; move++) {
                int next = sources[4 * cell + move];
                if (next != NOWHERE && distances[next] == NOWHERE) {
                    distances[next] = distances[cell] + 1;
                    queue[tail++] = next;
                }
            }
        }
        return distances;
    }

    /** Returns the moves that take the blank between two connected cells by a shortest way. */
    public String walk(int from, int to) {
        int[] distances = distancesFrom(to);
        StringBuilder moves = new StringBuilder();
        int cell = from;
        for (int left = distances[from]; left > 0; left--) {
            for (Direction move : Direction.ALL) {
                int next = source(cell, move);
                if (next != NOWHERE && distances[next] == left - 1) {
                    moves.append(move.letter());
                    cell = next;
                    break;
                }
            }
        }
        return moves.toString();
    }
}
