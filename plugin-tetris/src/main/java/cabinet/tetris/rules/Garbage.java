package cabinet.tetris.rules;

import cabinet.api.Dice;
import java.util.ArrayDeque;
import java.util.Deque;

/** The attacks that wait to rise into one player's field, oldest first. */
public final class Garbage {
    public static final int MOST_ROWS_AT_ONCE = 10;

    private static final class Attack {
        final int hole;
        int rows;

        Attack(int hole, int rows) {
            this.hole = hole;
            this.rows = rows;
        }
    }

    private final Dice holes;
    private final Deque<Attack> attacks = new ArrayDeque<>();
    private int pending;

    public Garbage(Dice holes) {
        this.holes = holes;
    }

    public int pending() {
        return pending;
    }

    public void receive(int rows) {
        attacks.add(new Attack(holes.below(Field.WIDTH), rows));
        pending += rows;
    }

    /** Spends an attack on the pending rows, and returns what is left of it. */
    public int cancel(int attack) {
        int cancelled = Math.min(attack, pending);
        for (int row = 0; row < cancelled; row++) {
            takeRow();
        }
        return attack - cancelled;
    }

    public void riseInto(Well well) {
        for (int row = Math.min(pending, MOST_ROWS_AT_ONCE); row > 0; row--) {
            well.raise(takeRow());
        }
    }

    private int takeRow() {
        Attack oldest = attacks.getFirst();
        if (--oldest.rows == 0) {
            attacks.removeFirst();
        }
        pending--;
        return oldest.hole;
    }
}
