package cabinet.benchmarks.slidepuzzle;

import java.util.Locale;

/** Prints figures beside their targets. */
final class Verdict {
    private Verdict() {}

    static void print(String what, double figure, double target, String unit) {
        System.out.printf(
                Locale.ROOT,
                "%-44s %9.3f %-2s  target %s %s or less: %s%n",
                what,
                figure,
                unit,
                Double.toString(target).replaceFirst("\\.0$", ""),
                unit,
                figure <= target ? "met" : "MISSED");
    }
}
