package cabinet.acceptance.plugins;

import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.catalog.RunPlan;
import cabinet.runtime.journal.Fact;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.process.ChildOptions;
import cabinet.runtime.process.Runners;
import cabinet.runtime.protocol.Command;
import cabinet.runtime.protocol.Runner;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The commands and child processes that these tests have in common. */
final class Runs {
    private Runs() {}

    /** Children with a small heap, which is soon filled, and with only the quick compiler. */
    static Runners children(Consumer<String> output) {
        return Runners.inChildren(() -> new ChildOptions(48, List.of("-XX:TieredStopAtLevel=1"), output));
    }

    static Command open(Path jar, GameInfo game, boolean headless) {
        Journal journal = new Journal(new RunPlan(game, null, null).header(0, "", 0, Map.of()));
        return new Command.Open(jar, jar.resolveSibling("game-cache"), journal, headless);
    }

    /** Runs a tick, and returns the facts after it. */
    static Map<String, Object> tick(Runner runner) {
        return runner.send(new Command.Play(1, List.of()), Command.Simple.REPORT).state().facts().stream()
                .collect(Collectors.toMap(Fact::id, Fact::value));
    }
}
