package cabinet.tetris.bot;

/**
 * The worth of each feature of a board, and then of each kind of placement.
 *
 * @param covered for each block above a hole
 * @param edge for each place along a row where a block meets a gap
 * @param step for each row of difference between neighbouring columns, leaving out the well
 * @param wellRow for each row that lacks only the lowest column
 * @param ledge for each row that a piece must climb on its way out from the middle
 * @param slot for a place that a T could spin into, by the rows it would clear
 */
record Weights(
        int hole,
        int covered,
        int edge,
        int step,
        int stepSquared,
        int height,
        int heightAboveTen,
        int heightAboveFifteen,
        int wellRow,
        int ledge,
        int slot,
        int slotOfOne,
        int slotOfTwo,
        int chainAlive,
        int wastedT,
        int single,
        int twoRows,
        int threeRows,
        int fourRows,
        int miniSpin,
        int spinSingle,
        int spinDouble,
        int spinTriple,
        int backToBack,
        int comboRow,
        int perfect) {}
