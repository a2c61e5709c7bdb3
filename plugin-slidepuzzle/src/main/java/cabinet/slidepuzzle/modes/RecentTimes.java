package cabinet.slidepuzzle.modes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The best and the latest unassisted solves of one size, in milliseconds.
 *
 * @param latest at most twelve, the newest last
 */
public record RecentTimes(OptionalLong best, List<Long> latest) {
    private static final int KEPT = 12;
    private static final Pattern STORED = Pattern.compile("\\d{1,12}( \\d{1,12}){1,12}");

    /** Reads what {@link #written} wrote. Anything else counts as no solves. */
    static RecentTimes read(String text) {
        if (!STORED.matcher(text).matches()) {
            return new RecentTimes(OptionalLong.empty(), List.of());
        }
        List<Long> times = Arrays.stream(text.split(" ")).map(Long::valueOf).toList();
        return new RecentTimes(OptionalLong.of(times.get(0)), times.subList(1, times.size()));
    }

    String written() {
        return best.orElse(0) + latest.stream().map(time -> " " + time).collect(Collectors.joining());
    }

    RecentTimes with(long millis) {
        List<Long> times = new ArrayList<>(last(KEPT - 1));
        times.add(millis);
        return new RecentTimes(OptionalLong.of(Math.min(millis, best.orElse(millis))), List.copyOf(times));
    }

    /** Returns the mean of the last {@code count} solves without their best and worst, once there are that many. */
    public OptionalLong average(int count) {
        if (latest.size() < count) {
            return OptionalLong.empty();
        }
        long sum = last(count).stream()
                .sorted()
                .skip(1)
                .limit(count - 2)
                .mapToLong(Long::longValue)
                .sum();
        return OptionalLong.of(Math.round((double) sum / (count - 2)));
    }

    private List<Long> last(int count) {
        return latest.subList(Math.max(0, latest.size() - count), latest.size());
    }
}
