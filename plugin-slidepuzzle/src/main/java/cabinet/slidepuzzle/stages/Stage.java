package cabinet.slidepuzzle.stages;

import cabinet.slidepuzzle.rules.Board;

/**
 * One stage.
 *
 * @param solution a shortest solution, as plain letters
 */
public record Stage(int number, Board board, String solution) {
    /** Returns the fewest moves that solve the stage. */
    public int par() {
        return solution.length();
    }

    /** Returns the most moves that still earn two stars: half as many again as par, and always room for one slip. */
    public int twoStarLimit() {
        return par() + Math.max(2, par() / 2);
    }

    public int stars(int moves) {
        if (moves <= par()) {
            return 3;
        }
        return moves <= twoStarLimit() ? 2 : 1;
    }
}
