package cabinet.slidepuzzle.solver.patterns;

import java.util.stream.IntStream;

/** Spreads work over the machine. It borrows the JVM's common pool, so the plugin owns no thread that could outlive it. */
final class Cores {
    private Cores() {}

    static int count() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** Runs a task once for each core, and returns when all have. The copies must share out their work themselves. */
    static void runOnEach(Runnable task) {
        IntStream.range(0, count()).parallel().forEach(core -> task.run());
    }
}
