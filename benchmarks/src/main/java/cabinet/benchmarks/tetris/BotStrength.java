package cabinet.benchmarks.tetris;

import cabinet.runtime.run.Run;
import cabinet.tetris.rules.Ticks;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Lets the strongest bot play through the real game, by its keys, at level 1 gravity with no opponent. Arguments: pieces
 * and seeds. The default is a short form; the target is stated for {@code 10000 10}, which takes some minutes.
 */
public final class BotStrength {
    private BotStrength() {}

    public static void main(String[] arguments) {
        int pieces = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 1_000;
        int seeds = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 10;
        long survived = 0;
        long placed = 0;
        long attack = 0;
        long lines = 0;
        long difficultLines = 0;
        double started = Runs.processorSeconds();
        Runs runs = new Runs();
        for (int seed = 1; seed <= seeds; seed++) {
            try (Run run = runs.start("practice", seed, Map.of("autoplay", "true", "gravity", "1"))) {
                long before = -1;
                while (Runs.number(run, "pieces") < pieces && Runs.number(run, "pieces") > before) {
                    before = Runs.number(run, "pieces");
                    run.play(2L * Ticks.PER_SECOND, List.of());
                    run.takeCues();
                }
                survived += Runs.number(run, "pieces") >= pieces ? 1 : 0;
                placed += Runs.number(run, "pieces");
                attack += Runs.number(run, "attack");
                lines += Runs.number(run, "lines");
                difficultLines += Runs.number(run, "difficult_lines");
                System.out.printf(
                        Locale.ROOT,
                        "seed %2d: %d pieces, %d rows sent%n",
                        seed,
                        Runs.number(run, "pieces"),
                        Runs.number(run, "attack"));
            }
        }
        System.out.printf(Locale.ROOT, "survived %d pieces on %d of %d seeds (target: all)%n", pieces, survived, seeds);
        System.out.printf(Locale.ROOT, "garbage rows a piece: %.3f (target: 0.6 or more)%n", (double) attack / placed);
        System.out.printf(
                Locale.ROOT, "lines in fours or spins: %.1f%% (target: over 80%%)%n", 100.0 * difficultLines / lines);
        System.out.printf(
                Locale.ROOT,
                "processor time a piece: %.1f ms (the first key is due after 133 ms)%n",
                1000 * (Runs.processorSeconds() - started) / placed);
    }
}
