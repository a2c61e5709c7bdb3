package cabinet.host.screens;

import cabinet.api.Canvas;
import cabinet.host.input.MenuCommand;
import cabinet.host.plugins.InstalledGame;
import cabinet.host.records.Records;
import cabinet.host.records.Table;
import cabinet.host.shell.Answers;
import cabinet.host.shell.Dialog;
import cabinet.host.shell.Screen;
import cabinet.host.shell.Services;
import cabinet.host.widgets.Box;
import cabinet.host.widgets.KeyBar;
import cabinet.host.widgets.Parts;
import cabinet.runtime.catalog.GameInfo;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Every game's replays, the newest first. */
final class ReplaysScreen extends Screen {
    private static final Box LIST = new Box(40, 96, 1200, 552);
    private static final int DAYS_BEFORE_PRUNING = 30;

    private final Answers<String, Integer> count;
    private final RunList<String> list;
    private boolean focusPlaced;

    ReplaysScreen(Services app) {
        super(app, "replays");
        Records records = app.store().records();
        count = new Answers<>(app, all -> records.countReplays());
        list = new RunList<>(app, (all, skip, most) -> records.recent(skip, most), count::expire);
    }

    @Override
    protected void draw(Canvas canvas) {
        heading("Replays", 400);
        Integer replays = count.get("").orElse(null);
        if (replays != null && replays == 0) {
            Parts.panel(canvas, LIST);
            Parts.empty(
                    canvas,
                    LIST,
                    "No replays yet",
                    "Every run that you finish is kept here. To watch someone else's, drop the file on this window.");
        } else if (replays != null) {
            if (!focusPlaced) {
                focusPlaced = true;
                ui.focus(list.firstId());
            }
            list.draw(ui, LIST, "", replays, (index, run) -> titleOf(run.table()));
        }
        Parts.tabs(ui, "tab", 1240, 52, List.of("Open the folder", "Prune old replays"), -1, index -> {
            if (index == 0) {
                app.openFolder(app.store().home().replays());
            } else {
                offerPruning();
            }
        });
        List<KeyBar.Hint> hints = new ArrayList<>(
                List.of(chooseHint(), hint(MenuCommand.ACCEPT, list.hasFocus(ui) ? "Watch" : "Select", null)));
        if (list.hasFocus(ui)) {
            hints.add(hint(MenuCommand.DELETE, "Delete", () -> ui.command(MenuCommand.DELETE, false)));
        }
        hints.add(backHint());
        KeyBar.draw(ui, hints);
    }

    private String titleOf(Table table) {
        GameInfo game = app.library()
                .snapshot()
                .find(table.game())
                .map(InstalledGame::info)
                .orElse(null);
        return app.titleOf(table.game()) + " · " + Words.modeTitle(game, table.mode(), table.stage())
                + (table.assisted() ? " · assisted" : "");
    }

    private void offerPruning() {
        Instant before = Instant.now().minus(Duration.ofDays(DAYS_BEFORE_PRUNING));
        Records records = app.store().records();
        String which = "runs that have no rank and are over " + DAYS_BEFORE_PRUNING + " days old";
        app.when(records.countPrunable(before), prunable -> {
            if (prunable == 0) {
                app.notices().tell("There are no replays of " + which + ".");
                return;
            }
            new Dialog(
                            app,
                            "Prune " + Words.count(prunable, "replay") + "?",
                            "This deletes the replays of " + which + ". Their records stay.")
                    .dismissal("Keep them", () -> {})
                    .answer(
                            "Prune",
                            () -> app.when(records.prune(before), pruned -> {
                                app.notices().tell(Words.count(pruned, "replay") + " pruned");
                                count.expire();
                                list.expire();
                            }))
                    .show();
        });
    }
}
