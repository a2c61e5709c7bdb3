package cabinet.slidepuzzle.rules;

import cabinet.api.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Fair shuffles. */
public final class Scramble {
    private Scramble() {}

    /** Returns a board without walls. Every solvable one is equally likely, except the solved one, which never comes. */
    public static Board of(int width, int height, Dice dice) {
        Grid grid = Grid.open(width, height);
        List<Integer> tiles =
                new ArrayList<>(IntStream.range(0, grid.cells()).boxed().toList());
        while (true) {
            dice.shuffle(tiles);
            Board board =
                    Board.of(grid, tiles.stream().mapToInt(Integer::intValue).toArray());
            if (!board.isSolved() && Solvability.isSolvable(board)) {
                return board;
            }
        }
    }
}
