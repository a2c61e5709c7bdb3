package cabinet.benchmarks.drawing;

import cabinet.api.Facts;
import cabinet.api.Game;
import cabinet.api.Input;
import java.lang.management.ManagementFactory;

/** A game that only draws, and reports its thread's CPU time so that a child's work can be counted. */
interface TimedGame extends Game {
    @Override
    default void update(Input input) {}

    @Override
    default void report(Facts facts) {
        facts.put("cpu", Long.toString(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime()));
    }
}
