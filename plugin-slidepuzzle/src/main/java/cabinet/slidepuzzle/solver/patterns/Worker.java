package cabinet.slidepuzzle.solver.patterns;

import cabinet.slidepuzzle.rules.Direction;
import java.util.Arrays;

/** One thread's depth-first search. It goes down a batch at a time, and meets solutions in the order of their moves. */
final class Worker {
    private static final int NODES_BETWEEN_REPORTS = 1 << 15;

    private final int views;
    private final Expander expander;
    private Level[] levels = new Level[1];
    private long unreported;

    Worker(Tables tables) {
        views = tables.views.length;
        expander = new Expander(tables);
    }

    void run(Iteration iteration) {
        if (levels.length <= iteration.length) {
            int had = levels.length;
            levels = Arrays.copyOf(levels, iteration.length + 1);
            for (int depth = had; depth < levels.length; depth++) {
                levels[depth] = new Level(Expander.MAX_CHILDREN, views);
            }
        }
        levels[0] = iteration.root;
        int depth = 0;
        while (depth < iteration.length && levels[depth].count > 0 && levels[depth].count <= Expander.BATCH) {
            expand(iteration, depth, 0, levels[depth].count);
            depth++;
        }
        int count = levels[depth].count;
        for (int share = iteration.takeShare(); share < iteration.shares; share = iteration.takeShare()) {
            search(iteration, share, depth, count * share / iteration.shares, count * (share + 1) / iteration.shares);
        }
        report(iteration);
    }

    private void search(Iteration iteration, int share, int depth, int from, int to) {
        if (depth == iteration.length) {
            if (from < to) {
                iteration.solved(share, path(depth, from));
            }
            return;
        }
        for (int start = from; start < to && iteration.wants(share); start += Expander.BATCH) {
            expand(iteration, depth, start, Math.min(to, start + Expander.BATCH));
            search(iteration, share, depth + 1, 0, levels[depth + 1].count);
        }
    }

    private void expand(Iteration iteration, int depth, int from, int to) {
        unreported += expander.expand(levels[depth], from, to, levels[depth + 1], iteration.length - depth - 1);
        if (unreported >= NODES_BETWEEN_REPORTS) {
            report(iteration);
        }
    }

    private void report(Iteration iteration) {
        iteration.count(unreported);
        unreported = 0;
    }

    private String path(int length, int last) {
        char[] moves = new char[length];
        for (int depth = length, node = last; depth > 0; depth--) {
            int origin = levels[depth].origins[node];
            moves[depth - 1] = Direction.ALL.get(origin & 3).letter();
            node = origin >> 2;
        }
        return new String(moves);
    }
}
