package cabinet.benchmarks.tetris;

import cabinet.runtime.catalog.Declarations;
import cabinet.runtime.catalog.RunPlan;
import cabinet.runtime.journal.Fact;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.run.CallTracker;
import cabinet.runtime.run.LoadedGame;
import cabinet.runtime.run.Run;
import cabinet.tetris.TetrisPlugin;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Starts headless runs of Tetris in this process, and reads the clock that the measurements share. */
final class Runs {
    static final Path CHECKOUT = Path.of(System.getProperty("cabinet.checkout", "."));
    static final Path CACHE = CHECKOUT.resolve("benchmarks/target/tetris");

    private final LoadedGame game;

    Runs() {
        Declarations catalog = new Declarations();
        new TetrisPlugin().describe(catalog);
        game = new LoadedGame(catalog.games().get(0), CACHE, new CallTracker());
    }

    Run start(String mode, long seed, Map<String, String> options) {
        RunPlan plan = new RunPlan(game.info(), mode, null);
        options.forEach(plan::set);
        return new Run(game, new Journal(plan.header(seed, "", 0, Map.of())), true);
    }

    /** Returns a run at tick 0 of a copy of a journal. */
    Run replay(Journal recorded) {
        return new Run(game, recorded.copy(recorded.header()), true);
    }

    static long number(Run run, String id) {
        return number(run.facts(), id);
    }

    static long number(List<Fact> facts, String id) {
        return facts.stream()
                .filter(fact -> fact.id().equals(id))
                .map(fact -> (Long) fact.value())
                .findFirst()
                .orElseThrow();
    }

    /** Returns this thread's processor time, which other programs on the machine disturb less than the wall clock. */
    static double processorSeconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }
}
