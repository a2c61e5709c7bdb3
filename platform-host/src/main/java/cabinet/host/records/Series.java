package cabinet.host.records;

import cabinet.api.Ranking;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The merits of a table's runs in the order played, and what is worked out from them. */
final class Series {
    private final Table table;
    private final BitSet unranked = new BitSet();
    private long[] merits = new long[64];

    private int size;

    Series(Table table) {
        this.table = table;
    }

    void add(@Nullable Long merit) {
        if (size == merits.length) {
            merits = Arrays.copyOf(merits, size * 2);
        }
        unranked.set(size, merit == null);

        merits[size++] = merit == null ? Long.MAX_VALUE : merit;
    }

    Averages averages() {
        return !table.isTimed()
                ? Averages.NONE
                : new Averages(average(size - 5, 5), bestAverage(5), average(size - 12, 12), bestAverage(12));
    }

    private OptionalLong bestAverage(int count) {
        LongStream all = IntStream.rangeClosed(0, size - count)
                .mapToObj(first -> average(first, count))
                .filter(OptionalLong::isPresent)
                .mapToLong(OptionalLong::getAsLong);
        return table.ranking() == Ranking.SHORTEST_TIME ? all.min() : all.max();
    }

    private OptionalLong average(int first, int count) {
        if (first < 0) {
            return OptionalLong.empty();
        }
        int best = first;
        int worst = first + 1;
        for (int run = first; run < first + count; run++) {
            best = merits[run] < merits[best] ? run : best;
            worst = merits[run] > merits[worst] ? run : worst;
        }
        double sum = 0;
        for (int run = first; run < first + count; run++) {
            if (run != best && run != worst) {
                if (merits[run] == Long.MAX_VALUE) {
                    return OptionalLong.empty();
                }
                sum += (double) table.scoreOf(merits[run]);
            }
        }
        return OptionalLong.of(Math.round(sum / (count - 2)));
    }

    List<ProgressPoint> progress(int mostPoints) {
        int ranked = size - unranked.cardinality();
        int points = Math.min(ranked, mostPoints);
        List<ProgressPoint> plot = new ArrayList<>();
        long best = Long.MAX_VALUE;
        int run = -1;
        int used = 0;
        for (int point = 1; point <= points; point++) {
            int count = (int) ((long) ranked * point / points) - used;
            double sum = 0;
            for (int i = 0; i < count; i++) {
                run = unranked.nextClearBit(run + 1);
                best = Math.min(best, merits[run]);
                sum += (double) table.scoreOf(merits[run]);
            }
            used += count;
            plot.add(new ProgressPoint(run + 1, sum / count, table.scoreOf(best)));
        }
        return plot;
    }
}
