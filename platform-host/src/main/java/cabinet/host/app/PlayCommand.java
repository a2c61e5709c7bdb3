package cabinet.host.app;

import cabinet.host.cli.Context;
import cabinet.host.cli.RunOptions;
import cabinet.host.cli.Subcommand;
import cabinet.host.play.Choice;
import cabinet.host.plugins.InstalledGame;
import cabinet.host.screens.Starter;
import cabinet.runtime.catalog.RunPlan;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Opens the window straight into a run.")
final class PlayCommand implements Subcommand {
    @Parameters(paramLabel = "GAME", description = "The game's id, as 'cabinet list' shows it.")
    private String gameId = "";

    @Mixin
    private final RunOptions options = new RunOptions();

    @Override
    public int run(Context context) {
        InstalledGame game = context.game(gameId);
        RunPlan plan = options.plan(game.info(), context::warn);
        boolean atNextStage = plan.mode().isStaged() && !options.hasStage();
        int stage = atNextStage ? context.store().records().stages(plan).join().next() : plan.stage();
        Choice choice = new Choice(game, plan.mode().id(), stage, filled -> options.assign(filled, warned -> {}));
        return WindowApp.run(context, app -> new Starter(app).startAtOnce(choice, options.seed()));
    }
}
