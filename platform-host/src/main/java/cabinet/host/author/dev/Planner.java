package cabinet.host.author.dev;

import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.catalog.RunPlan;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What the author asked for on the command line.
 *
 * @param plans gives the set-up on any version of the game
 * @param terminal takes lines for the author
 */
public record Planner(Function<GameInfo, RunPlan> plans, OptionalLong seed, Consumer<String> terminal) {
    /** @throws BadInputException if that version has no such mode, stage or option */
    public RunPlan plan(GameInfo game) {
        return plans.apply(game);
    }
}
