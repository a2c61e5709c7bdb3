package cabinet.slidepuzzle.stages;

import cabinet.api.Dice;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Grid;
import cabinet.slidepuzzle.rules.Moves;
import cabinet.slidepuzzle.rules.Room;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Makes a stage from its number alone. Records and replays rely on the result, so it must never change. */
public final class StageMaker {
    /** The par of every stage from 244 on. */
    public static final int PAR_CAP = 60;

    private static final int ATTEMPTS_PER_RECIPE = 3;
    private static final int ATTEMPTS_BEFORE_FALLBACK = 24;
    private static final int NODES_PER_ATTEMPT = 120_000;

    private StageMaker() {}

    public static Stage make(int number) {
        Dice dice = new Dice(number);
        Recipe recipe = Recipe.of(number, dice);
        for (int attempt = 1; ; attempt++) {
            Grid grid = placeWalls(recipe, dice);
            Optional<String> walk = new OutwardWalk(grid, recipe, dice, NODES_PER_ATTEMPT).find();
            if (walk.isPresent()) {
                return new Stage(number, Board.solved(grid).after(walk.get()), Moves.reversed(walk.get()));
            }
            if (attempt >= ATTEMPTS_BEFORE_FALLBACK) {
                recipe = recipe.roomy();
            } else if (attempt % ATTEMPTS_PER_RECIPE == 0) {
                recipe = recipe.eased();
            }
        }
    }

    /** Keeps the floor one room with junctions, so that there is no dead end and every tile can go everywhere. */
    private static Grid placeWalls(Recipe recipe, Dice dice) {
        while (true) {
            BitSet walls = new BitSet();
            while (walls.cardinality() < recipe.walls()) {
                walls.set(1 + dice.below(recipe.width() * recipe.height() - 2));
            }
            Grid grid = new Grid(recipe.width(), recipe.height(), walls);
            List<Room> rooms = Room.of(grid);
            if (rooms.size() == 1
                    && rooms.get(0).cells().length == grid.tiles()
                    && !rooms.get(0).isRing()
                    && hasInnerWall(grid, walls)) {
                return grid;
            }
        }
    }

    /** Walls on the rim alone only trim the board, and are in no tile's way. */
    private static boolean hasInnerWall(Grid grid, BitSet walls) {
        return walls.isEmpty()
                || walls.stream()
                        .anyMatch(cell -> grid.column(cell) % (grid.width() - 1) != 0
                                && grid.row(cell) % (grid.height() - 1) != 0);
    }
}
