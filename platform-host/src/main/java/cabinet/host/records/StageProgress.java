package cabinet.host.records;

import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;

/**
 * How far the player has come in a staged mode. Any win opens the next stage, assisted or not, under whatever rules.
 *
 * @param won by stage number
 * @param next the first stage not yet won after the latest win; failing that the first one left out, or else the last
 */
public record StageProgress(NavigableMap<Integer, Stage> won, int next) {
    /**
     * A won stage. Once it has been won unassisted, assisted wins no longer count.
     *
     * @param best under the rules asked for; empty if it was won under others, or the mode has no scores
     * @param assisted whether it has been won only with help
     */
    public record Stage(int stars, OptionalLong best, boolean assisted) {}

    static StageProgress of(NavigableMap<Integer, Stage> won, int latestWin, int lastStage) {
        long next = firstNotWon(won, latestWin + 1L);
        if (next > lastStage) {
            next = firstNotWon(won, 1);
        }
        return new StageProgress(won, (int) Math.min(next, lastStage));
    }

    private static long firstNotWon(Map<Integer, Stage> won, long from) {
        long stage = from;
        while (stage <= Integer.MAX_VALUE && won.containsKey((int) stage)) {
            stage++;
        }
        return stage;
    }

    /** Whether the picker should let the player start this stage. */
    public boolean isOpen(int stage) {
        return stage >= 1 && stage - 1 <= (won.isEmpty() ? 0 : won.lastKey());
    }

    public long stars() {
        return won.values().stream().mapToLong(Stage::stars).sum();
    }
}
