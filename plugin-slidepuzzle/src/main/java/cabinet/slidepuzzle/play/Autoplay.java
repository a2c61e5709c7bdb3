package cabinet.slidepuzzle.play;

/** Paces the moves of a hint for the player to watch. */
final class Autoplay {
    private static final double CALM_MOVES_PER_SECOND = 5;

    /** Long solutions speed up so as to take no longer than this. */
    private static final double LONGEST_SECONDS = 40;

    private final int tickRate;
    private boolean on;
    private double movesPerSecond;
    private double due;

    Autoplay(int tickRate) {
        this.tickRate = tickRate;
    }

    boolean isOn() {
        return on;
    }

    void set(boolean wanted) {
        on = wanted;
        movesPerSecond = CALM_MOVES_PER_SECOND;
        due = 0;
    }

    /** Lets one tick pass, and returns how many moves fall in it. */
    int tick(Hints hints) {
        if (!on || hints.isThinking()) {
            return 0;
        }
        int remaining = hints.remaining().orElse(0);
        on = remaining > 0;
        movesPerSecond = Math.max(movesPerSecond, remaining / LONGEST_SECONDS);
        due += movesPerSecond / tickRate;
        int moves = (int) due;
        due -= moves;
        return Math.min(moves, remaining);
    }
}
