package cabinet.host.screens;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.TextStyle;
import cabinet.host.input.InputEvent;
import cabinet.host.input.MenuCommand;
import cabinet.host.plugins.InstalledGame;
import cabinet.host.plugins.PluginFile;
import cabinet.host.plugins.PluginSnapshot;
import cabinet.host.shell.Dialog;
import cabinet.host.shell.Screen;
import cabinet.host.shell.Services;
import cabinet.host.widgets.Box;
import cabinet.host.widgets.KeyBar;
import cabinet.host.widgets.Parts;
import cabinet.host.widgets.Scroller;
import cabinet.host.widgets.Styles;
import cabinet.runtime.catalog.GameInfo;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first screen: the games on the left, and the selected one's modes on the right. */
public final class LauncherScreen extends Screen {
    private static final Box PANEL = new Box(424, 96, 816, 552);
    private static final String ADD = "add";

    private final Scroller cards = new Scroller("card", 1, 88, 12);
    private final Achievements achievements;
    private final Preview preview;
    private final GamePanel gamePanel;
    private @Nullable PluginSnapshot snapshot;
    private List<Card> entries = List.of();
    private String selectedKey;
    private boolean onTop;

    /** A game, or a file that gave none. */
    private record Card(
            @Nullable InstalledGame game, @Nullable PluginFile file) {
        String key() {
            return game != null ? game.info().id() : file != null ? file.path() : "/" + ADD;
        }
    }

    public LauncherScreen(Services app) {
        super(app, "launcher");
        achievements = new Achievements(app);
        preview = new Preview(app);
        gamePanel = new GamePanel(app, ui, achievements, preview);
        selectedKey = app.settings().lastGame().orElse("");
    }

    /** The selected game's id or file's path. */
    public String selection() {
        return selected().key();
    }

    public List<String> cardKeys() {
        return entries.stream().map(Card::key).toList();
    }

    @Override
    protected void entered() {
        super.entered();
        onTop = true;
        achievements.expire();
        if (app.engines().stopIfPlayed()) {
            selectedKey = app.settings().lastGame().orElse(selectedKey);
            followLibrary();
            ui.focus(cards.id(selectedIndex()));
        }
    }

    @Override
    protected void covered() {
        onTop = false;
        preview.select(null);
    }

    @Override
    protected boolean wantsFrames(boolean focused) {
        return preview.wantsFrames(focused);
    }

    @Override
    protected void advance(long nanos) {
        followLibrary();
        preview.select(onTop ? selected().game : null);
        preview.advance(nanos);
    }

    private void followLibrary() {
        PluginSnapshot latest = app.library().snapshot();
        if (latest.equals(snapshot)) {
            return;
        }
        boolean onCard = snapshot == null || cards.indexOf(ui.focus()) >= 0;
        snapshot = latest;
        List<Card> all = new ArrayList<>();
        latest.games().forEach(game -> all.add(new Card(game, null)));
        latest.inState(PluginFile.State.READING).forEach(file -> all.add(new Card(null, file)));
        latest.inState(PluginFile.State.REJECTED).forEach(file -> all.add(new Card(null, file)));
        all.add(new Card(null, null));
        entries = all;
        if (onCard || selected().game == null) {
            ui.focus(cards.id(selectedIndex()));
        }
    }

    /** Until the selected game has been read, or if it has gone, the first card stands in. */
    private int selectedIndex() {
        return Math.max(0, cardKeys().indexOf(selectedKey));
    }

    private Card selected() {
        return entries.isEmpty() ? new Card(null, null) : entries.get(selectedIndex());
    }

    private void select(int index) {
        selectedKey = entries.get(index).key();
    }

    private void accept(int index) {
        select(index);
        Card card = selected();
        if (card.game != null) {
            gamePanel.takeFocus(card.game.info());
        } else if (card.file == null) {
            app.openFolder(app.library().dropFolder());
        } else if (card.file.state() == PluginFile.State.REJECTED) {
            open(new ErrorScreen(app, card.file));
        }
    }

    @Override
    protected void handle(InputEvent event) {
        String before = ui.focus();
        super.handle(event);
        int card = cards.indexOf(ui.focus());
        if (event instanceof InputEvent.Menu && card >= 0 && card < entries.size() && !before.equals(ui.focus())) {
            select(card);
        } else if (event instanceof InputEvent.Focus focus && focus.focused()) {
            achievements.expire();
        }
    }

    @Override
    protected void back() {
        if (cards.indexOf(ui.focus()) < 0) {
            ui.focus(cards.id(selectedIndex()));
        } else {
            new Dialog(app, "Quit Cabinet?", "Your records and waiting runs are kept.")
                    .answer("Quit", app.navigator()::quit)
                    .showWith("Stay");
        }
    }

    @Override
    protected void options() {
        InstalledGame game = selected().game;
        if (game != null) {
            open(new OptionsScreen(app, game.info(), gamePanel.modeInHand(game.info()), false));
        }
    }

    private void openTab(int index) {
        InstalledGame game = selected().game;
        open(
                switch (index) {
                    case 0 ->
                        new RecordsScreen(app, game == null ? "" : game.info().id());
                    case 1 -> new ReplaysScreen(app);
                    case 2 -> new PluginsScreen(app);
                    default -> new SettingsScreen(app);
                });
    }

    @Override
    protected void draw(Canvas canvas) {
        followLibrary();
        heading("Cabinet", 400);
        ui.prefer(cards.name(), cards.id(selectedIndex()));
        cards.draw(ui, new Box(40, 96, 360, 552), entries.size(), (index, id, box) -> drawCard(canvas, index, id, box));
        Parts.tabs(ui, "tab", 1240, 52, List.of("Records", "Replays", "Plugins", "Settings"), -1, this::openTab);
        Parts.panel(canvas, PANEL);
        Card card = selected();
        if (card.game != null) {
            gamePanel.draw(canvas, card.game);
        } else if (card.file != null) {
            boolean reading = card.file.state() == PluginFile.State.READING;
            Parts.empty(
                    canvas,
                    PANEL,
                    card.file.name() + (reading ? " is being read" : " cannot be used"),
                    (reading ? "" : "It " + card.file.reason() + "\n") + card.file.path());
        } else if (app.library().isSettled()) {
            Parts.empty(
                    canvas,
                    PANEL,
                    entries.size() == 1 ? "No games yet" : "Add a game",
                    "Drop a plugin jar on this window, or copy it into\n"
                            + PluginFile.text(app.library().dropFolder())
                            + "\nA plugin runs with your rights, so add only those you trust.");
        }
        List<KeyBar.Hint> hints = new ArrayList<>(List.of(
                chooseHint(),
                hint(MenuCommand.ACCEPT, card.game != null && !ui.focus().startsWith("tab") ? "Play" : "Open", null)));
        if (card.game != null) {
            hints.add(hint(MenuCommand.OPTIONS, "Options and controls", this::options));
        }
        hints.add(hint(MenuCommand.BACK, cards.indexOf(ui.focus()) < 0 ? "Back" : "Quit", this::back));
        KeyBar.draw(ui, hints);
    }

    private void drawCard(Canvas canvas, int index, String id, Box box) {
        Card card = entries.get(index);
        if (card.game == null && card.file == null) {
            Box outline = new Box(box.x(), box.y(), box.width(), 64);
            Parts.dashedBorder(canvas, outline, Colors.mix(Colors.LINE, Colors.ACCENT, ui.glow(id)));
            canvas.text(
                    "Drop a plugin jar here to add a game",
                    outline.centerX(),
                    outline.centerY(),
                    Styles.DETAIL.centered(),
                    Colors.MUTED);
            ui.item(id, outline).group(cards.name()).onAccept(() -> accept(index));
            return;
        }
        Parts.card(ui, id, box, index == selectedIndex() ? Colors.RAISED : Colors.PANEL)
                .group(cards.name())
                .onAccept(() -> accept(index));
        Box well = new Box(box.x() + 14, box.y() + 12, 64, 64);
        if (card.game != null) {
            GameInfo game = card.game.info();
            app.icons().draw(canvas, well, card.game.icon(), game.title());
            drawCardText(canvas, box, game.title(), Colors.TEXT, achievements.status(game), Colors.MUTED);
        } else if (card.file != null) {
            boolean rejected = card.file.state() == PluginFile.State.REJECTED;
            int color = rejected ? Colors.BAD : Colors.MUTED;
            well.fill(canvas, Parts.RADIUS, Styles.WELL);
            canvas.text(rejected ? "!" : "…", well.centerX(), well.centerY(), Styles.TITLE.centered(), color);
            drawCardText(
                    canvas,
                    box,
                    card.file.name(),
                    Colors.MUTED,
                    rejected ? Words.sentence(card.file.reason()) : "Reading",
                    color);
        }
    }

    private void drawCardText(Canvas canvas, Box box, String title, int titleColor, String status, int statusColor) {
        TextStyle style = Styles.DETAIL.wrap(252, 2);
        double y = box.y() + 42 - 9 * ui.fonts().lineCount(status.isEmpty() ? title : status, style);
        canvas.text(title, box.x() + 94, y, Styles.NAME.fit(252), titleColor);
        canvas.text(status, box.x() + 94, y + 25, style, statusColor);
    }
}
