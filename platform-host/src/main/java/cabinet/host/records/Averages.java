package cabinet.host.records;

import java.util.OptionalLong;

/**
 * Means of 5 and of 12 runs in a row without their best and worst, in milliseconds. A run without a rank is the worst,
 * and a second one among them leaves no average. All are empty in a mode that is not timed.
 */
public record Averages(OptionalLong currentOf5, OptionalLong bestOf5, OptionalLong currentOf12, OptionalLong bestOf12) {
    public static final Averages NONE =
            new Averages(OptionalLong.empty(), OptionalLong.empty(), OptionalLong.empty(), OptionalLong.empty());
}
