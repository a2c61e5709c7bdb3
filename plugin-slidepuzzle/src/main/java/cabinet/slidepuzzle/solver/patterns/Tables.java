package cabinet.slidepuzzle.solver.patterns;

import cabinet.api.Workshop;
import cabinet.slidepuzzle.rules.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** Everything that a search on one size of board looks up. It never changes once made, so threads share it. */
public final class Tables {
    final PatternSpace space;
    final long[] bits;
    final View[] views;
    final int[] transitions;

    private Tables(PatternSpace space, long[] bits, View[] views, int[] transitions) {
        this.space = space;
        this.bits = bits;
        this.views = views;
        this.transitions = transitions;
    }

    /**
     * Reads the tables from the cache, or builds them there and reports the progress.
     *
     * @throws CancellationException if the work is cancelled meanwhile
     */
    public static Tables obtain(TablePlan plan, Workshop workshop) {
        Grid grid = Grid.open(plan.width(), plan.height());
        List<int[]> partitions = IntStream.range(0, plan.partitions().size())
                .mapToObj(partition -> IntStream.range(0, TablePlan.PATTERNS)
                        .map(pattern -> plan.homeCells(partition, pattern))
                        .filter(cells -> cells != 0)
                        .toArray())
                .toList();
        int largest = partitions.stream()
                .flatMapToInt(IntStream::of)
                .map(Integer::bitCount)
                .max()
                .orElseThrow();
        PatternSpace space = new PatternSpace(plan.width(), plan.height(), largest);
        List<PatternTable> all = new ArrayList<>();
        List<View> views = new ArrayList<>();
        int words = 0;
        for (int[] partition : partitions) {
            List<PatternTable> tables = new ArrayList<>();
            for (int homeCells : partition) {
                PatternTable table = new PatternTable(space, homeCells, words);
                tables.add(table);
                words += table.words();
            }
            all.addAll(tables);
            views.add(new View(grid, tables, false));
            if (plan.width() == plan.height()) {
                views.add(new View(grid, tables, true));
            }
        }
        long[] bits = new long[words];
        TableFile file = new TableFile(workshop.cacheFolder(), plan);
        if (!file.read(bits)) {
            build(all, bits, workshop, plan.equals(TablePlan.LARGE));
            file.write(bits);
        }
        return new Tables(space, bits, views.toArray(View[]::new), MoveAutomaton.build(grid, plan.duplicateDepth()));
    }

    /** Returns whether {@link #obtain} can probably read the tables instead of building them. */
    public static boolean areCached(TablePlan plan, Workshop workshop) {
        return new TableFile(workshop.cacheFolder(), plan).exists();
    }

    /** Returns the memory that the look-up tables take. */
    public long bytes() {
        return 8L * bits.length + space.bytes() + 4L * transitions.length;
    }

    private static void build(List<PatternTable> tables, long[] bits, Workshop workshop, boolean showProgress) {
        double total =
                (double) tables.stream().mapToLong(PatternTable::positions).sum();
        AtomicLong done = new AtomicLong();
        Queue<PatternTable> waiting = new ConcurrentLinkedQueue<>(tables);
        Cores.runOnEach(() -> {
            for (PatternTable table = waiting.poll(); table != null; table = waiting.poll()) {
                table.build(bits, count -> {
                    if (workshop.cancelled()) {
                        throw new CancellationException();
                    }
                    if (showProgress) {
                        workshop.progress(done.addAndGet(count) / total);
                    }
                });
            }
        });
    }
}
