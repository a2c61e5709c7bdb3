package cabinet.slidepuzzle;

import cabinet.api.Dice;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Direction;
import cabinet.slidepuzzle.rules.Grid;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Random boards with walls anywhere, dead ends and sealed cells included. */
public final class Mazes {
    private Mazes() {}

    public static Grid grid(int width, int height, int wallCount, Dice dice) {
        BitSet walls = new BitSet();
        while (walls.cardinality() < wallCount) {
            walls.set(dice.below(width * height));
        }
        return new Grid(width, height, walls);
    }

    /** Returns the tiles in any order, solvable or not. */
    public static Board shuffled(Grid grid, Dice dice) {
        List<Integer> order =
                new ArrayList<>(IntStream.rangeClosed(0, grid.tiles()).boxed().toList());
        dice.shuffle(order);
        int[] tiles = Board.solved(grid).toArray();
        for (int tile = 0; tile <= grid.tiles(); tile++) {
            tiles[grid.home(tile)] = order.get(tile);
        }
        return Board.of(grid, tiles);
    }

    /** Returns random moves that can be played from a board. None takes the last back, except in a dead end. */
    public static String wander(Board start, int steps, Dice dice) {
        Grid grid = start.grid();
        StringBuilder moves = new StringBuilder();
        int blank = start.blank();
        int previous = Grid.NOWHERE;
        for (int step = 0; step < steps; step++) {
            Direction move = Direction.ALL.get(dice.below(4));
            int next = grid.source(blank, move);
            if (next != Grid.NOWHERE && (next != previous || dice.below(20) == 0)) {
                moves.append(move.letter());
                previous = blank;
                blank = next;
            }
        }
        return moves.toString();
    }
}
