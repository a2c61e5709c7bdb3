package cabinet.host.screens;

import cabinet.api.Ranking;
import cabinet.host.plugins.InstalledGame;
import cabinet.host.records.StageProgress;
import cabinet.host.records.Table;
import cabinet.host.records.TableSummary;
import cabinet.host.saves.Store;
import cabinet.host.saves.UnfinishedRun;
import cabinet.host.shell.Answers;
import cabinet.host.shell.Services;
import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.catalog.ModeInfo;
import cabinet.runtime.catalog.RunPlan;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What the launcher says about the player's past with each game. It fills in as the store answers. */
final class Achievements {
    private final Services app;
    private final Answers<String, Map<String, UnfinishedRun>> unfinished;
    private final Answers<String, Integer> runsPlayed;
    private final Answers<Table, TableSummary> summaries;
    private final Answers<GameMode, StageProgress> stages;

    private record GameMode(String game, String mode) {}

    Achievements(Services app) {
        this.app = app;
        Store store = app.store();
        unfinished = new Answers<>(app, all -> store.unfinished().list());
        runsPlayed = new Answers<>(app, game -> store.records().runsPlayed(game));
        summaries = new Answers<>(app, table -> store.records().summary(table));
        stages = new Answers<>(app, this::askStages);
    }

    private CompletableFuture<StageProgress> askStages(GameMode key) {
        return app.library()
                .snapshot()
                .find(key.game)
                .map(InstalledGame::info)
                .flatMap(game -> game.findMode(key.mode)
                        .map(mode -> app.store().records().stages(plan(game, mode))))
                .orElseGet(CompletableFuture::new);
    }

    void expire() {
        List.of(unfinished, runsPlayed, summaries, stages).forEach(Answers::expire);
    }

    private RunPlan plan(GameInfo game, ModeInfo mode) {
        return app.settings().fill(new RunPlan(game, mode.id(), null));
    }

    @Nullable
    UnfinishedRun waiting(GameInfo game) {
        return unfinished.get("").map(runs -> runs.get(game.id())).orElse(null);
    }

    /** The stage that the player is to play next, once that is known. */
    Optional<Integer> nextStage(GameInfo game, ModeInfo mode) {
        return stages.get(new GameMode(game.id(), mode.id())).map(StageProgress::next);
    }

    /** Under the rules options now set. */
    String best(GameInfo game, ModeInfo mode) {
        if (mode.isStaged()) {
            return nextStage(game, mode)
                    .map(stage -> "Stage " + Words.number(stage))
                    .orElse("");
        }
        return summaries.get(Table.of(plan(game, mode))).map(Words::best).orElse("");
    }

    /** The rules options that are not at their defaults. */
    String variant(GameInfo game, ModeInfo mode) {
        return Words.variant(game, Table.of(plan(game, mode)));
    }

    /** One line for the game's card. */
    String status(GameInfo game) {
        UnfinishedRun waiting = waiting(game);
        if (waiting != null) {
            return Words.modeTitle(
                            game, waiting.header().mode(), waiting.header().stage()) + ", run waiting";
        }
        return runsPlayed
                .get(game.id())
                .map(runs -> runs == 0 ? "Not played yet" : status(game, runs))
                .orElse("");
    }

    private String status(GameInfo game, int runs) {
        ModeInfo mode = app.settings().lastMode(game);
        String best = best(game, mode);
        if (best.isEmpty() || best.equals("–")) {
            return Words.count(runs, "run") + " played";
        } else if (mode.isStaged()) {
            return best + " is next";
        }
        String measure = mode.ranking() == Ranking.WINS ? "won " : "best ";
        return game.modes().size() > 1 ? mode.title() + " " + measure + best : Words.sentence(measure) + best;
    }
}
