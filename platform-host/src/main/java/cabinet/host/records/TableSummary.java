package cabinet.host.records;

import java.util.OptionalLong;

/**
 * A table at a glance.
 *
 * @param ranked how many of the runs have a rank
 * @param best the best score; empty if no run has a rank
 * @param lastPlayed milliseconds since 1970; 0 if never
 */
public record TableSummary(Table table, int runs, int wins, int ranked, OptionalLong best, long lastPlayed) {
    static TableSummary empty(Table table) {
        return new TableSummary(table, 0, 0, 0, OptionalLong.empty(), 0);
    }
}
