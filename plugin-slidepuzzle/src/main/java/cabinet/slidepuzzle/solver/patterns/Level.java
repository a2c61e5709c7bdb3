package cabinet.slidepuzzle.solver.patterns;

/** The nodes that a search holds at one depth, in the order of their paths. */
final class Level {
    /** Four bits for each cell's tile. */
    final long[] boards;

    /** States of the {@link MoveAutomaton}. */
    final int[] states;

    /** The parent's index in the level above, times four, plus the move from it. */
    final int[] origins;

    /** The numbers of every {@link View}, node after node. */
    final int[] estimates;

    int count;

    Level(int capacity, int views) {
        boards = new long[capacity];
        states = new int[capacity];
        origins = new int[capacity];
        estimates = new int[capacity * views * View.INTS];
    }
}
