package cabinet.tetris.rules;

/**
 * How one player's keys respond. Times are in ticks.
 *
 * @param das from a press to its first repeat
 * @param arr between repeats; 0 goes all the way
 * @param dcd pause in repeats after a spawn or turn
 * @param softDropFactor multiplies gravity; 0 goes all the way
 * @param dropGuard how long hard drop is ignored after a piece locked by itself
 */
public record Handling(int das, int arr, int dcd, int softDropFactor, int dropGuard, Initial initial) {
    /** Which turn and hold keys act on a piece as it appears. */
    public enum Initial {
        /** Any that is down. */
        HELD,
        /** Only one that is down and has not yet acted on a piece. */
        UNUSED,
        OFF
    }
}
