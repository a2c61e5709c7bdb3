package cabinet.slidepuzzle;

import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Breadth-first search over every position of a small grid. It shares nothing with the solver, and takes only the size
 * and the walls from the rules. A position holds four bits for each floor cell.
 */
public final class Exhaustive {
    private final Grid grid;
    private final int[] floor;
    private final List<long[]> levels = new ArrayList<>();

    /** Searches outwards from the solved board, to at most {@code depth} moves. */
    public Exhaustive(Grid grid, int depth) {
        this(Board.solved(grid), depth);
    }

    private Exhaustive(Board start, int depth) {
        grid = start.grid();
        floor = IntStream.range(0, grid.cells())
                .filter(cell -> !grid.isWall(cell))
                .toArray();
        int[][] neighbours = Arrays.stream(floor).mapToObj(this::neighbours).toArray(int[][]::new);
        long[] before = {};
        long[] level = {pack(start)};
        while (level.length > 0) {
            levels.add(level);
            long[] next = levels.size() > depth ? new long[0] : next(level, before, neighbours);
            before = level;
            level = next;
        }
    }

    /** Returns the length of a shortest solution of at most {@code limit} moves, or -1, by searching from both ends. */
    public static int distance(Board board, int limit) {
        Exhaustive fromGoal = new Exhaustive(board.grid(), limit / 2);
        Exhaustive fromBoard = new Exhaustive(board, limit - limit / 2);
        for (int length = 0; length <= limit; length++) {
            long[] half = fromGoal.levels.get(length / 2);
            if (Arrays.stream(fromBoard.levels.get(length - length / 2))
                    .anyMatch(position -> Arrays.binarySearch(half, position) >= 0)) {
                return length;
            }
        }
        return -1;
    }

    /** Returns the number of positions at each distance. */
    public List<Integer> counts() {
        return levels.stream().map(level -> level.length).toList();
    }

    /** Returns at most {@code most} of the boards at a distance, evenly spread. */
    public List<Board> boards(int distance, int most) {
        long[] level = levels.get(distance);
        int count = Math.min(most, level.length);
        return IntStream.range(0, count)
                .mapToObj(i -> unpack(level[(int) ((long) i * level.length / count)]))
                .toList();
    }

    public boolean reaches(Board board) {
        long position = pack(board);
        return levels.stream().anyMatch(level -> Arrays.binarySearch(level, position) >= 0);
    }

    private int[] neighbours(int cell) {
        int width = grid.width();
        return IntStream.range(0, floor.length)
                .filter(i -> Math.abs(floor[i] % width - cell % width) + Math.abs(floor[i] / width - cell / width) == 1)
                .toArray();
    }

    /** A move leads one level up or one down, so only the level before can hold a position again. */
    private static long[] next(long[] level, long[] before, int[][] neighbours) {
        long[] found = new long[4 * level.length];
        int count = 0;
        for (long position : level) {
            int blank = 0;
            while ((position >>> (4 * blank) & 15) != 0) {
                blank++;
            }
            for (int from : neighbours[blank]) {
                long tile = position >>> (4 * from) & 15;
                found[count++] = position ^ tile << (4 * from) ^ tile << (4 * blank);
            }
        }
        Arrays.sort(found, 0, count);
        return IntStream.range(0, count)
                .filter(i -> (i == 0 || found[i] != found[i - 1]) && Arrays.binarySearch(before, found[i]) < 0)
                .mapToLong(i -> found[i])
                .toArray();
    }

    private long pack(Board board) {
        Objects.checkIndex(floor.length - 1, 16);
        return IntStream.range(0, floor.length)
                .mapToLong(i -> (long) board.at(floor[i]) << (4 * i))
                .sum();
    }

    private Board unpack(long position) {
        int[] tiles = Board.solved(grid).toArray();
        for (int i = 0; i < floor.length; i++) {
            tiles[floor[i]] = (int) (position >>> (4 * i) & 15);
        }
        return Board.of(grid, tiles);
    }
}
