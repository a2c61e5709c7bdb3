package cabinet.slidepuzzle.stages;

import cabinet.api.Dice;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Direction;
import cabinet.slidepuzzle.rules.Grid;
import cabinet.slidepuzzle.solver.BoundedSearch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Walks away from the solved board so that every move is proven to lead one farther. From distance d a move leads to
 * d - 1 or d + 1, so refuting d - 1 is the proof, and the walk taken backwards is a shortest solution.
 */
final class OutwardWalk {
    /** Backing out of a dead end this often costs more than starting again. */
    private static final int MAX_STEPS = 600;

    /** A walk that is boxed in may take this many more detours than it was asked for. */
    private static final int SPARE_DETOURS = 1;

    private final Grid grid;
    private final Recipe recipe;
    private final Dice dice;
    private final BoundedSearch search;
    private final StringBuilder moves = new StringBuilder();
    private int stepsLeft = MAX_STEPS;

    OutwardWalk(Grid grid, Recipe recipe, Dice dice, int nodes) {
        this.grid = grid;
        this.recipe = recipe;
        this.dice = dice;
        search = new BoundedSearch(grid, nodes, () -> false);
    }

    /** Returns a walk with the recipe's par and detours, or nothing if the allowance ran out. */
    Optional<String> find() {
        return extend(Board.solved(grid), 0) ? Optional.of(moves.toString()) : Optional.empty();
    }

    private boolean extend(Board board, int detours) {
        int distance = moves.length();
        if (distance == recipe.par()) {
            return detours >= recipe.detours();
        }
        // Every detour makes all later proofs dearer, so they are spread evenly and none is sought at the very start.
        boolean behind = detours * recipe.par() < recipe.detours() * (distance - recipe.par() / 8);
        for (Step step : steps(board, behind)) {
            if (step.detours() > recipe.detours() + SPARE_DETOURS || stepsLeft-- <= 0) {
                continue;
            }
            // The way back is known to take longer, and searching it would repeat every earlier proof.
            BoundedSearch.Result shortcut = search.onwardWithin(step.board(), distance - 1, step.move());
            if (shortcut == BoundedSearch.Result.GAVE_UP) {
                stepsLeft = 0;
            } else if (shortcut == BoundedSearch.Result.REFUTED) {
                moves.append(step.move().letter());
                if (extend(step.board(), step.detours())) {
                    return true;
                }
                moves.setLength(distance);
            }
        }
        return false;
    }

    /** Returns the moves onward in random order, but with detours first or last as the walk needs them. */
    private List<Step> steps(Board board, boolean detoursFirst) {
        int distance = moves.length();
        List<Step> steps = new ArrayList<>();
        for (Direction move : Direction.ALL) {
            boolean back = distance > 0 && move.opposite().letter() == moves.charAt(distance - 1);
            if (!back && board.canMove(move)) {
                Board next = board.after(move);
                steps.add(new Step(move, next, (distance + 1 - search.distanceSum(next)) / 2));
            }
        }
        dice.shuffle(steps);
        steps.sort(Comparator.comparingInt(step -> detoursFirst ? -step.detours() : step.detours()));
        return steps;
    }

    private record Step(Direction move, Board board, int detours) {}
}
