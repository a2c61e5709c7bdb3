package cabinet.host.screens;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.host.input.HostAction;
import cabinet.host.input.InputEvent;
import cabinet.host.input.MenuCommand;
import cabinet.host.shell.Screen;
import cabinet.host.shell.Services;
import cabinet.host.widgets.Box;
import cabinet.host.widgets.KeyBar;
import cabinet.host.widgets.Parts;
import cabinet.host.widgets.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The menu over a paused run. */
final class PauseScreen extends Screen {
    private final Session session;

    PauseScreen(Services app, Session session) {
        super(app, "pause");
        this.session = session;
    }

    @Override
    protected boolean isOverlay() {
        return true;
    }

    @Override
    protected void entered() {
        super.entered();
        session.updateLook();
    }

    @Override
    protected void options() {
        open(new OptionsScreen(
                app, session.choice().game().info(), session.choice().modeInfo(), true));
    }

    @Override
    protected void handle(InputEvent event) {
        if (event instanceof InputEvent.Host host && host.action() == HostAction.PAUSE) {
            close();
        } else if (event instanceof InputEvent.Host host && host.action() == HostAction.RESTART) {
            session.restart();
        } else {
            super.handle(event);
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        Map<String, Runnable> entries = new LinkedHashMap<>();
        entries.put("Resume", this::close);
        entries.put("Restart", session::restart);
        if (session.header().stage() == 0) {
            entries.put("Restart with the same seed", session::retry);
        }
        entries.put("Options and controls", this::options);
        entries.put("Settings", () -> open(new SettingsScreen(app)));
        entries.put("Quit to launcher", app.navigator()::goHome);

        Parts.veil(canvas);
        double height = 148 + 56 * entries.size();
        Box panel = new Box(430, 336 - height / 2, 420, height);
        Parts.panel(canvas, panel);
        canvas.text("Paused", panel.x() + 32, panel.y() + 52, Styles.HEADLINE, Colors.TEXT);
        String time = Words.clock(session.header().millis(session.run().ticks()));
        canvas.text(
                session.title() + " · " + time + (session.run().journal().assisted() ? " · assisted" : ""),
                panel.x() + 32,
                panel.y() + 92,
                Styles.BODY.fit(356),
                Colors.MUTED);
        double y = panel.y() + 124;
        for (Map.Entry<String, Runnable> entry : entries.entrySet()) {
            Parts.button(ui, entry.getKey(), new Box(panel.x() + 32, y, 356, 48), entry.getKey(), entry.getValue());
            y += 56;
        }
        KeyBar.draw(
                ui,
                List.of(
                        chooseHint(),
                        hint(MenuCommand.ACCEPT, "Select", null),
                        hint(HostAction.RESTART, "Restart", session::restart),
                        hint(HostAction.LAUNCHER, "Launcher", app.navigator()::goHome),
                        hint(MenuCommand.BACK, "Resume", this::close)));
    }
}
