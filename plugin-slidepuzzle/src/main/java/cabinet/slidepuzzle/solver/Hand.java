package cabinet.slidepuzzle.solver;

import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Direction;
import cabinet.slidepuzzle.rules.Grid;
import cabinet.slidepuzzle.rules.Moves;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Moves the blank and single tiles about a board, within an area, and writes down the moves. */
final class Hand {
    private final Grid grid;
    private final int[] sources;
    private final int[] tiles;
    private final int[] places;
    private final StringBuilder moves = new StringBuilder();
    private final int[] queue;
    private final int[] steps;
    private final int[] cameFrom;
    private BitSet area = new BitSet();

    Hand(Board board) {
        grid = board.grid();
        sources = grid.sourceTable();
        tiles = board.toArray();
        places = new int[grid.tiles() + 1];
        IntStream.range(0, tiles.length)
                .filter(cell -> tiles[cell] != Board.WALL)
                .forEach(cell -> places[tiles[cell]] = cell);
        queue = new int[tiles.length];
        steps = new int[tiles.length];
        cameFrom = new int[tiles.length];
    }

    int tileAt(int cell) {
        return tiles[cell];
    }

    int placeOf(int tile) {
        return places[tile];
    }

    String moves() {
        return Moves.simplified(moves);
    }

    /** Keeps later routes within an area, which the caller may go on shrinking. */
    void confineTo(BitSet cells) {
        area = cells;
    }

    void play(String letters) {
        letters.chars().forEach(letter -> stepTo(grid.source(placeOf(Board.BLANK), Direction.of((char) letter))));
    }

    /** Moves the blank to a neighbouring cell. */
    void stepTo(int cell) {
        int blank = placeOf(Board.BLANK);
        int move = 0;
        while (sources[4 * blank + move] != cell) {
            move++;
        }
        moves.append(Direction.ALL.get(move).letter());
        tiles[blank] = tiles[cell];
        places[tiles[blank]] = blank;
        tiles[cell] = Board.BLANK;
        places[Board.BLANK] = cell;
    }

    /** Takes the blank to the nearest cell that passes a test, around the cell {@code avoided}. */
    void routeBlank(IntPredicate isTarget, int avoided) {
        int target = explore(placeOf(Board.BLANK), isTarget, avoided);
        int[] route = new int[steps[target]];
        for (int cell = target; steps[cell] > 0; cell = cameFrom[cell]) {
            route[steps[cell] - 1] = cell;
        }
        Arrays.stream(route).forEach(this::stepTo);
    }

    /** Takes a tile to a cell by a shortest way, each time by the step that the blank reaches soonest. */
    void carry(int tile, int target) {
        explore(target, cell -> cell == placeOf(tile), Grid.NOWHERE);
        int[] distances = steps.clone();
        while (placeOf(tile) != target) {
            int place = placeOf(tile);
            routeBlank(cell -> distances[cell] == distances[place] - 1 && distance(cell, place) == 1, place);
            stepTo(place);
        }
    }

    /** Returns the distance between two cells, were there no walls. */
    int distance(int first, int second) {
        return Math.abs(grid.column(first) - grid.column(second)) + Math.abs(grid.row(first) - grid.row(second));
    }

    /** Returns the area's cell nearest to {@code start} that passes a test. */
    int nearest(int start, IntPredicate isTarget) {
        return explore(start, isTarget, Grid.NOWHERE);
    }

    private int explore(int start, IntPredicate isTarget, int avoided) {
        Arrays.fill(steps, Grid.NOWHERE);
        steps[start] = 0;
        queue[0] = start;
        for (int head = 0, tail = 1; head < tail; head++) {
            int cell = queue[head];
            if (isTarget.test(cell)) {
                return cell;
            }
            for (int move = 0; move < 4; move++) {
                int next = sources[4 * cell + move];
                if (next != Grid.NOWHERE && next != avoided && steps[next] == Grid.NOWHERE && area.get(next)) {
                    steps[next] = steps[cell] + 1;
                    cameFrom[next] = cell;
                    queue[tail++] = next;
                }
            }
        }
        throw new IllegalStateException("The area around cell " + start + " has come apart");
    }
}
