package cabinet.benchmarks.sprites;

import java.util.Locale;

/** How much of the crowd to draw, and how. */
record Job(int count, boolean rotated) {
    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%,7d %s", count, rotated ? "rotated" : "upright");
    }
}
