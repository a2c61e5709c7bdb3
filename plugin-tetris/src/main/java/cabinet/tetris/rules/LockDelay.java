package cabinet.tetris.rules;

/** Decides when a grounded piece locks: after half a second, or after 15 moves without reaching a new lowest row. */
final class LockDelay {
    private static final int TICKS = Ticks.PER_SECOND / 2;
    private static final int MOVES = 15;

    private int lowestRow;
    private int timer;
    private int moves;
    private boolean counting;

    void restart(int row, boolean grounded) {
        lowestRow = row;
        timer = 0;
        moves = 0;
        counting = grounded;
    }

    void rest() {
        timer++;
    }

    void fell(int row, boolean grounded) {
        if (row < lowestRow) {
            restart(row, grounded);
        }
        counting |= grounded;
    }

    void moved(int row, boolean grounded, boolean kickedUp) {
        counting |= kickedUp;
        if (counting) {
            moves++;
            timer = 0;
        }
        fell(row, grounded);
    }

    boolean outOfMoves() {
        return moves >= MOVES;
    }

    boolean expired() {
        return timer >= TICKS || outOfMoves();
    }

    double fractionUsed() {
        return (double) timer / TICKS;
    }
}
