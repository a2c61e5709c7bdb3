package cabinet.slidepuzzle.stages;

import cabinet.api.Dice;

/**
 * What a stage should be like.
 *
 * @param detours the fewest moves of a shortest solution that must take a tile farther from home
 */
record Recipe(int width, int height, int walls, int par, int detours) {
    static Recipe of(int stage, Dice dice) {
        int par = par(stage);
        int detours = Math.min(4, (par + 3) / 12);
        if (stage <= 5) {
            return new Recipe(3, 3, 0, par, detours);
        }
        if (stage <= 10) {
            return new Recipe(4, 3, 0, par, detours);
        }
        if (stage <= 14) {
            return new Recipe(4, 4, 0, par, detours);
        }
        if (stage <= 30) {
            return new Recipe(4, 4, 1, par, detours);
        }
        if (stage <= 60) {
            return new Recipe(5, 4, 1 + dice.below(2), par, detours);
        }
        if (stage <= 120) {
            return new Recipe(5, 5, 2 + dice.below(2), par, detours);
        }
        if (stage <= 180) {
            return new Recipe(5 + dice.below(2), 5, 3 + dice.below(2), par, detours);
        }
        return new Recipe(6, 5 + dice.below(2), 3 + dice.below(3), par, detours);
    }

    /** Par rises ever more slowly, and stays at the cap from stage 244 on. */
    static int par(int stage) {
        if (stage <= 10) {
            return 2 + stage;
        }
        if (stage <= 40) {
            return 12 + (stage - 10) / 2;
        }
        if (stage <= 100) {
            return 27 + (stage - 40) / 4;
        }
        return Math.min(StageMaker.PAR_CAP, 42 + (stage - 100) / 8);
    }

    /** Returns this recipe with one detour fewer, which makes its par much cheaper to prove. */
    Recipe eased() {
        return new Recipe(width, height, walls, par, Math.max(0, detours - 1));
    }

    /** Returns a recipe with room to spare for any par up to the cap. */
    Recipe roomy() {
        return new Recipe(6, 6, 2, par, 0);
    }
}
