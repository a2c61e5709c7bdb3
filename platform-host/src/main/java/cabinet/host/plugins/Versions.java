package cabinet.host.plugins;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Compares versions as people write them: 1.0 equals 1.0.0, 1.10 follows 1.9, and 2.0-beta comes before 2.0. */
public final class Versions {
    /** What Plugin-Requires is held against. */
    public static final String CABINET = "1.1.0";

    private static final Pattern PART = Pattern.compile("[0-9]+|[a-z]+");

    private Versions() {}

    static int compare(String first, String second) {
        List<String> left = parts(first);
        List<String> right = parts(second);
        for (int i = 0; i < Math.max(left.size(), right.size()); i++) {
            int order = compareParts(i < left.size() ? left.get(i) : "0", i < right.size() ? right.get(i) : "0");
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    private static List<String> parts(String version) {
        return PART.matcher(version.toLowerCase(Locale.ROOT).replaceAll("^v|\\+.*", ""))
                .results()
                .map(match -> match.group())
                .toList();
    }

    private static int compareParts(String left, String right) {
        boolean leftIsNumber = Character.isDigit(left.charAt(0));
        if (leftIsNumber != Character.isDigit(right.charAt(0))) {
            return leftIsNumber ? 1 : -1;
        }
        return leftIsNumber ? new BigInteger(left).compareTo(new BigInteger(right)) : left.compareTo(right);
    }
}
