package cabinet.benchmarks.figures;

import java.util.ArrayList;
import java.util.List;

/** Measurements of one thing, in the order taken. */
public final class Series {
    private final List<Double> values = new ArrayList<>();

    public void add(double value) {
        values.add(value);
    }

    public int count() {
        return values.size();
    }

    public double median() {
        return quantile(0.5);
    }

    /** Returns the value that this fraction of them lie below: 0 gives the least, 1 the greatest, and none gives NaN. */
    public double quantile(double fraction) {
        return values.stream()
                .sorted()
                .skip(Math.round(fraction * Math.max(0, values.size() - 1)))
                .findFirst()
                .orElse(Double.NaN);
    }

    public long countAbove(double limit) {
        return values.stream().filter(value -> value > limit).count();
    }

    /** Divides round by round. Turns taken side by side meet the same load, so their ratio is steadier than either. */
    public Series over(Series other) {
        Series ratios = new Series();
        for (int i = 0; i < values.size(); i++) {
            ratios.add(values.get(i) / other.values.get(i));
        }
        return ratios;
    }
}
