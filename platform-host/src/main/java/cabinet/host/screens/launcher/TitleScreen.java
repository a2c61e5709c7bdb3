package cabinet.host.screens.launcher;

import static cabinet.runtime.text.Messages.message;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.host.engine.Engines;
import cabinet.host.input.InputEvent;
import cabinet.host.input.MenuCommand;
import cabinet.host.plugins.InstalledGame;
import cabinet.host.plugins.PluginLibrary;
import cabinet.host.plugins.Product;
import cabinet.host.screens.Screens;
import cabinet.host.screens.Words;
import cabinet.host.shell.Dialog;
import cabinet.host.shell.Screen;
import cabinet.host.widgets.Box;
import cabinet.host.widgets.Icons;
import cabinet.host.widgets.Parts;
import cabinet.host.widgets.Styles;
import com.google.common.collect.ImmutableMap;
import jakarta.inject.Inject;
import java.util.Optional;

/** The first screen where there is one game alone: its preview and keys on the left, and its modes on the right. */
public final class TitleScreen extends Screen {
    private static final Box PANEL = new Box(40, 96, 1200, 552);

    private final Product product;
    private final Icons icons;
    private final PluginLibrary library;
    private final Engines engines;
    private final Dialog.Factory dialogs;
    private final Screens screens;
    private final GameStatus status;
    private final Preview preview;
    private final GamePanel gamePanel;
    private boolean focusIsChosen;

    @Inject
    TitleScreen(
            Basics basics,
            Product product,
            Icons icons,
            PluginLibrary library,
            Engines engines,
            Dialog.Factory dialogs,
            Screens screens,
            GameStatus status,
            Preview preview,
            GamePanel gamePanel) {
        super(basics, "title");
        this.product = product;
        this.icons = icons;
        this.library = library;
        this.engines = engines;
        this.dialogs = dialogs;
        this.screens = screens;
        this.status = status;
        this.preview = preview;
        this.gamePanel = gamePanel;
    }

    private Optional<InstalledGame> game() {
        return product.onlyGame().flatMap(library.snapshot()::find);
    }

    @Override
    protected void entered() {
        super.entered();
        status.expire();
        if (engines.stopIfPlayed()) {
            focusIsChosen = false;
        }
    }

    @Override
    protected void covered() {
        preview.select(null);
    }

    @Override
    protected boolean wantsFrames(boolean focused) {
        return preview.wantsFrames(focused);
    }

    @Override
    protected void advance(long nanos) {
        // Until the player chooses, the focus follows what is found, so that Enter resumes a waiting run.
        game().filter(game -> !focusIsChosen).ifPresent(game -> gamePanel.takeFocus(ui, game.info()));
        preview.select(navigator.isTop(this) ? game().orElse(null) : null);
        preview.advance(nanos);
    }

    @Override
    protected void handle(InputEvent event) {
        String before = ui.focus();
        super.handle(event);
        focusIsChosen |= !before.equals(ui.focus());
    }

    @Override
    protected void back() {
        dialogs.ask("launcher.quit_game", product.name())
                .answer("launcher.quit", navigator::quit)
                .showWith("launcher.stay");
    }

    @Override
    protected void options() {
        game().ifPresent(game -> open(screens.options(game.info(), gamePanel.modeInHand(ui, game.info()), false)));
    }

    @Override
    protected void draw(Canvas canvas) {
        InstalledGame game = game().orElse(null);
        icons.draw(canvas, new Box(40, 24, 56, 56), game == null ? null : game.icon(), product.name());
        canvas.text(product.name(), 112, 52, Styles.TITLE.fit(700), Colors.TEXT);
        drawActions(ImmutableMap.of(
                "launcher.records",
                        () -> open(screens.records(product.onlyGame().orElse(""))),
                "launcher.replays", () -> open(screens.replays()),
                "launcher.settings", () -> open(screens.settings())));
        Parts.panel(canvas, PANEL);
        if (game != null) {
            gamePanel.drawPreview(ui, game, new Box(72, 128, 640, 380));
            gamePanel.drawModes(ui, game, 140);
        } else if (library.isSettled()) {
            Parts.empty(
                    canvas,
                    PANEL,
                    message("launcher.cannot_be_used", product.name()),
                    library.snapshot().files().stream()
                            .findFirst()
                            .map(Words::reason)
                            .orElse(message("launcher.game_is_missing")));
        }
        drawKeys(
                chooseHint(),
                acceptHint(ui.focus().startsWith("tab") ? "launcher.open" : "launcher.play"),
                hint(MenuCommand.OPTIONS, "launcher.options_and_controls", this::options),
                hint(MenuCommand.BACK, "launcher.quit", this::back));
    }
}
