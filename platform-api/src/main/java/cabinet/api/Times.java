package cabinet.api;

/** Writes times as the host's own screens do. */
public final class Times {
    private Times() {}

    /** Returns {@code 0:48.217}, or {@code 1:02:48.217} from an hour on. A negative time counts as 0. */
    public static String format(long millis) {
        long time = Math.max(0, millis);
        long minutes = time / 60_000;
        String head = minutes < 60 ? Long.toString(minutes) : minutes / 60 + ":" + padded(minutes % 60, 100);
        return head + ":" + padded(time / 1000 % 60, 100) + "." + padded(time % 1000, 1000);
    }

    private static String padded(long value, long limit) {
        return Long.toString(limit + value).substring(1);
    }
}
