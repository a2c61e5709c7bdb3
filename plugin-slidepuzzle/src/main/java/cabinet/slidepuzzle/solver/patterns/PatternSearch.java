package cabinet.slidepuzzle.solver.patterns;

import cabinet.slidepuzzle.rules.Board;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** IDA* on all cores. It keeps its workers' buffers from board to board, but nothing of their answers. */
public final class PatternSearch {
    /** After a pass of this many nodes, the next is worth waking other threads for. */
    private static final long NODES_WORTH_SHARING = 2_000;

    private static final int SHARES_PER_CORE = 16;

    private final Tables tables;
    private final Queue<Worker> idle = new ConcurrentLinkedQueue<>();

    /**
     * How a search ended.
     *
     * @param moves a shortest solution, unless the search gave up
     * @param nodes the positions generated
     */
    public record Result(Optional<String> moves, long nodes) {}

    public PatternSearch(Tables tables) {
        this.tables = tables;
    }

    /** Solves a solvable board of the tables' size, or gives up soon after {@code nodeLimit} nodes. */
    public Result solve(Board board, long nodeLimit, BooleanSupplier cancelled) {
        Level root = root(board);
        int length = IntStream.range(0, tables.views.length)
                .map(view -> root.estimates[view * View.INTS])
                .max()
                .orElseThrow();
        long nodes = 0;
        for (boolean shared = false; ; length += 2) {
            Iteration iteration = new Iteration(
                    root, length, shared ? SHARES_PER_CORE * Cores.count() : 1, nodeLimit - nodes, cancelled);
            if (shared) {
                Cores.runOnEach(() -> work(iteration));
            } else {
                work(iteration);
            }
            nodes += iteration.nodes();
            if (iteration.solution().isPresent() || iteration.gaveUp()) {
                return new Result(iteration.solution(), nodes);
            }
            shared = iteration.nodes() >= NODES_WORTH_SHARING;
        }
    }

    private void work(Iteration iteration) {
        Worker worker = Objects.requireNonNullElseGet(idle.poll(), () -> new Worker(tables));
        worker.run(iteration);
        idle.add(worker);
    }

    private Level root(Board board) {
        Level root = new Level(1, tables.views.length);
        for (int cell = 0; cell < board.grid().cells(); cell++) {
            root.boards[0] |= (long) board.at(cell) << (4 * cell);
        }
        root.states[0] = board.blank() << 4 | board.blank();
        for (int view = 0; view < tables.views.length; view++) {
            tables.views[view].describe(board, tables.bits, root.estimates, view * View.INTS);
        }
        root.count = 1;
        return root;
    }
}
