package cabinet.host.cli;

import static cabinet.runtime.text.Messages.message;

import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.catalog.RunPlan;
import cabinet.runtime.text.BadInputException;
import cabinet.runtime.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin with the options that set up a run. */
public final class RunOptions {
    @Option(names = "--mode", paramLabel = "ID", order = 1)
    private @Nullable String mode;

    @Option(names = "--seed", paramLabel = "N", order = 2)
    private @Nullable Long seed;

    @Option(names = "--stage", paramLabel = "N", order = 3)
    private @Nullable Integer stage;

    @Option(names = "--set", paramLabel = "OPTION=VALUE", order = 4)
    private List<String> assignments = new ArrayList<>();

    public OptionalLong seed() {
        return seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
    }

    boolean hasMode() {
        return mode != null;
    }

    boolean hasAssignments() {
        return !assignments.isEmpty();
    }

    /** Whether {@code --stage} was given. */
    public boolean hasStage() {
        return stage != null;
    }

    /**
     * The plan with the game's defaults for all that was not given.
     *
     * @throws BadInputException for an unknown mode, stage, option or value
     */
    public RunPlan plan(GameInfo game, Consumer<String> warn) {
        RunPlan plan = new RunPlan(game, mode, stage);
        assign(plan, warn);
        return plan;
    }

    /** Sets what {@code --set} gave. */
    public void assign(RunPlan plan, Consumer<String> warn) {
        for (String assignment : assignments) {
            String[] sides = assignment.split("=", 2);
            if (sides.length < 2) {
                throw new BadInputException(message("cli.bad_assignment", PlainText.line(assignment, 80)));
            }
            if (!plan.set(sides[0], sides[1])) {
                warn.accept(message("cli.option_ignored", plan.mode().id(), sides[0].strip()));
            }
        }
    }
}
