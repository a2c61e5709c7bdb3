package cabinet.host.screens;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Key;
import cabinet.api.TextStyle;
import cabinet.host.audio.MenuSound;
import cabinet.host.input.InputEvent;
import cabinet.host.input.MenuCommand;
import cabinet.host.plugins.InstalledGame;
import cabinet.host.plugins.PluginFile;
import cabinet.host.plugins.Versions;
import cabinet.host.shell.Screen;
import cabinet.host.shell.Services;
import cabinet.host.widgets.Box;
import cabinet.host.widgets.KeyBar;
import cabinet.host.widgets.Parts;
import cabinet.host.widgets.Styles;
import cabinet.runtime.run.GameFailure;
import cabinet.runtime.text.PlainText;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Says which plugin failed and why, with a stack trace for its author. */
public final class ErrorScreen extends Screen {
    private static final Logger LOG = LoggerFactory.getLogger(ErrorScreen.class);
    private static final int MOST_LINES = 13;
    private static final TextStyle REASON = TextStyle.of(18).wrap(1136, 2);

    private final String title;
    private final String reason;
    private final String file;
    private final String trace;
    private boolean ofRun;

    ErrorScreen(Services app, InstalledGame game, GameFailure failure) {
        this(
                app,
                game.info().title() + " has stopped",
                failure.about(game.info().title()),
                PluginFile.text(game.file()),
                failure.trace());
        ofRun = true;
        app.engines().stop();
        app.audio().play(MenuSound.ERROR);
        LOG.error("{}", details());
    }

    ErrorScreen(Services app, PluginFile rejected) {
        this(
                app,
                rejected.name() + " cannot be used",
                rejected.name() + " " + rejected.reason(),
                rejected.path(),
                rejected.failure() == null ? "" : rejected.failure().trace());
    }

    private ErrorScreen(Services app, String title, String reason, String file, String trace) {
        super(app, "error");
        this.title = title;
        this.reason = PlainText.line(reason, 1000);
        this.file = PlainText.line(file, 1000);
        this.trace = PlainText.of(trace);
    }

    /** Whether a game failed as it ran, rather than a file being of no use. */
    public boolean isOfRun() {
        return ofRun;
    }

    public String details() {
        return (reason + "\nPlugin: " + file + "\n" + trace).stripTrailing();
    }

    private void copy() {
        app.window()
                .setClipboard(details() + "\nCabinet " + Versions.CABINET + ", Java " + Runtime.version() + ", "
                        + System.getProperty("os.name") + "\n");
        app.notices().tell("Copied. Send it to the plugin's author.");
    }

    @Override
    protected void handle(InputEvent event) {
        if (event instanceof InputEvent.Typed typed && typed.key() == Key.COPY) {
            copy();
        } else {
            super.handle(event);
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        heading(title, 1200);
        Parts.panel(canvas, new Box(40, 96, 1200, 552));
        canvas.text(reason, 72, 136, REASON, Colors.BAD);
        double y = 140 + 25 * ui.fonts().lineCount(reason, REASON);
        canvas.text(file, 72, y, Styles.DETAIL.fit(1136), Colors.MUTED);
        Box well = new Box(72, y + 24, 1136, 520 - y);
        well.fill(canvas, Parts.RADIUS, Styles.WELL);
        List<String> lines = trace.lines().limit(MOST_LINES).toList();
        for (int i = 0; i < lines.size(); i++) {
            canvas.text(
                    lines.get(i).replace("\t", "      "),
                    well.x() + 16,
                    well.y() + 22 + 23 * i,
                    Styles.DETAIL.fit(1104),
                    i == 0 ? Colors.TEXT : Colors.MUTED);
        }
        if (lines.isEmpty()) {
            canvas.text(
                    "There is no stack trace.", well.centerX(), well.centerY(), Styles.DETAIL.centered(), Colors.MUTED);
        }
        Parts.button(ui, "back", new Box(72, 568, 200, 48), "Back", this::close);
        Parts.button(ui, "copy", new Box(280, 568, 200, 48), "Copy details", this::copy);
        canvas.text(
                "Your records and other games are unharmed. The details help the plugin's author to mend it.",
                1208,
                592,
                Styles.DETAIL.right().fit(700),
                Colors.MUTED);
        KeyBar.draw(
                ui,
                List.of(
                        arrowsHint(MenuCommand.LEFT, MenuCommand.RIGHT, "Choose"),
                        hint(MenuCommand.ACCEPT, "Select", null),
                        backHint()));
    }
}
