package cabinet.host.screens.plugins;

import static cabinet.runtime.text.Messages.message;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Key;
import cabinet.api.TextStyle;
import cabinet.host.audio.MenuSound;
import cabinet.host.input.InputEvent;
import cabinet.host.plugins.Versions;
import cabinet.host.screens.ErrorReport;
import cabinet.host.shell.Screen;
import cabinet.host.widgets.Box;
import cabinet.host.widgets.Notices;
import cabinet.host.widgets.Parts;
import cabinet.host.widgets.Styles;
import cabinet.host.window.Window;
import com.google.inject.assistedinject.Assisted;
import jakarta.inject.Inject;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Says which plugin failed and why, with a stack trace for its author. */
public final class ErrorScreen extends Screen {
    private static final Logger LOG = LoggerFactory.getLogger(ErrorScreen.class);
    private static final int MOST_LINES = 13;
    private static final TextStyle REASON = TextStyle.of(18).wrap(1136, 2);

    private final Notices notices;
    private final Window window;
    private final ErrorReport report;

    @Inject
    ErrorScreen(Basics basics, @Assisted ErrorReport report, Notices notices, Window window) {
        super(basics, "error");
        this.notices = notices;
        this.window = window;
        this.report = report;
        if (report.ofRun()) {
            audio.play(MenuSound.ERROR);
            LOG.error("{}", report.details());
        }
    }

    public ErrorReport error() {
        return report;
    }

    private void copy() {
        window.setClipboard(report.details() + "\nCabinet " + Versions.CABINET + ", Java " + Runtime.version() + ", "
                + System.getProperty("os.name") + "\n");
        notices.tell(message("plugins_screen.copied"));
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
        heading(report.title(), 1200);
        Parts.panel(canvas, new Box(40, 96, 1200, 552));
        canvas.text(report.reason(), 72, 136, REASON, Colors.BAD);
        double y = 140 + 25 * ui.fonts().lineCount(report.reason(), REASON);
        canvas.text(report.file(), 72, y, Styles.DETAIL.fit(1136), Colors.MUTED);
        Box well = new Box(72, y + 24, 1136, 520 - y);
        well.fill(canvas, Parts.RADIUS, Styles.WELL);
        List<String> lines = report.trace().lines().limit(MOST_LINES).toList();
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
                    message("plugins_screen.no_trace"),
                    well.centerX(),
                    well.centerY(),
                    Styles.DETAIL.centered(),
                    Colors.MUTED);
        }
        Parts.button(ui, "back", new Box(72, 568, 200, 48), message("plugins_screen.back"), this::close);
        Parts.button(ui, "copy", new Box(280, 568, 200, 48), message("plugins_screen.copy_details"), this::copy);
        canvas.text(
                message("plugins_screen.comfort", report.comfort()),
                1208,
                592,
                Styles.DETAIL.right().fit(700),
                Colors.MUTED);
        drawButtonRowKeys();
    }
}
