package cabinet.host.dev;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Key;
import cabinet.api.Outcome;
import cabinet.host.input.Binding;
import cabinet.host.input.HostAction;
import cabinet.host.input.InputEvent;
import cabinet.host.input.MenuCommand;
import cabinet.host.play.LiveRun;
import cabinet.host.screens.GameKeyBar;
import cabinet.host.screens.Pictures;
import cabinet.host.screens.RunControls;
import cabinet.host.screens.Words;
import cabinet.host.shell.Screen;
import cabinet.host.shell.Services;
import cabinet.host.widgets.Box;
import cabinet.host.widgets.KeyBar;
import cabinet.runtime.journal.Header;
import cabinet.runtime.remote.Frame;
import cabinet.runtime.text.Ids;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The window of {@code cabinet dev}. A pause hides nothing, since the author edits while it lasts. */
public final class DevScreen extends Screen {
    private final DevRun dev;

    public DevScreen(Services app, DevRun dev) {
        super(app, "dev");
        this.dev = dev;
    }

    @Override
    protected void closed() {
        dev.close();
    }

    @Override
    protected void lookChanged() {
        dev.updateLook();
    }

    @Override
    protected void advance(long nanos) {
        dev.advance(nanos);
    }

    @Override
    protected boolean wantsFrames(boolean focused) {
        return dev.wantsFrames();
    }

    @Override
    public Frame.@Nullable Report report() {
        RunControls shown = dev.shown();
        return shown == null ? null : shown.run().report();
    }

    @Override
    public @Nullable Header header() {
        RunControls shown = dev.shown();
        return shown == null ? null : shown.run().journal().header();
    }

    @Override
    protected void back() {
        dev.setPaused(!dev.paused());
    }

    @Override
    protected void handle(InputEvent event) {
        RunControls shown = dev.shown();
        if (event instanceof InputEvent.Host host) {
            perform(host.action());
        } else if (event instanceof InputEvent.Focus focus && !focus.focused()) {
            dev.setPaused(true);
        } else if (event instanceof InputEvent.Menu menu) {
            command(menu);
        } else if (event instanceof InputEvent.Typed typed && typed.key() == Key.N && !typed.repeat()) {
            dev.restart(false);
        } else if (!clickedHostItem(event) && shown != null && shown.run().takesInput()) {
            shown.forward(event);
        }
    }

    private void perform(HostAction action) {
        RunControls shown = dev.shown();
        if (action == HostAction.PAUSE) {
            back();
        } else if (action == HostAction.RESTART) {
            dev.restart(true);
        } else if (shown != null && shown.run().takesInput()) {
            shown.perform(action);
        }
    }

    private void command(InputEvent.Menu menu) {
        Header header = header();
        int ticks = menu.shift() && header != null ? header.tickRate() : 1;
        switch (menu.command()) {
            case BACK, ACCEPT -> dev.setPaused(false);
            case LEFT -> dev.step(-ticks);
            case RIGHT -> dev.step(ticks);
            default -> {}
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        Box room = DevLayout.room(app.surface());
        RunControls shown = dev.shown();
        if (shown == null) {
            DevLayout.strip(
                    canvas,
                    app.surface().window(),
                    "Waiting",
                    Colors.MUTED,
                    dev.problem() == null ? "" : "Save to try again",
                    "");
        } else {
            Box picture = Pictures.draw(app.surface(), shown.run().engine(), room);
            if (dev.paused()) {
                KeyBar.drawOver(ui, picture, pauseHints());
            } else {
                GameKeyBar.draw(app, ui, shown, picture, this::perform);
            }
            drawStrip(canvas, shown.run());
        }
        Problem problem = dev.problem();
        if (problem != null) {
            DevLayout.problem(canvas, room, problem);
        } else if (!dev.divergence().isEmpty()) {
            DevLayout.offer(
                    ui,
                    room,
                    dev.divergence(),
                    hint(HostAction.RESTART, "Restart on the same seed", () -> dev.restart(true)));
        }
    }

    private List<KeyBar.Hint> pauseHints() {
        return List.of(
                hint(MenuCommand.BACK, "Play", this::back),
                hint(MenuCommand.LEFT, "Tick back", () -> dev.step(-1)),
                hint(MenuCommand.RIGHT, "Tick on", () -> dev.step(1)),
                new KeyBar.Hint("Shift", "By seconds", null),
                hint(HostAction.RESTART, "Restart", () -> dev.restart(true)),
                new KeyBar.Hint(app.labels().of(Binding.of(Key.N)), "New seed", () -> dev.restart(false)),
                new KeyBar.Hint(app.labels().of(HostAction.OVERLAY), "Facts and hitboxes", null));
    }

    private void drawStrip(Canvas canvas, LiveRun run) {
        Header header = run.journal().header();
        Frame.Report report = run.report();
        Outcome outcome = report == null ? null : report.state().outcome();
        String state = dev.halted()
                ? "Failed"
                : dev.paused() ? "Paused" : outcome != null ? Ids.asWords(Ids.of(outcome)) : "Playing";
        DevLayout.strip(
                canvas,
                app.surface().window(),
                state,
                dev.halted() ? Colors.BAD : dev.paused() || outcome != null ? Colors.ACCENT : Colors.GOOD,
                String.join(
                        "  ·  ",
                        header.game() + " " + header.mode() + (header.stage() == 0 ? "" : " " + header.stage()),
                        "seed " + header.seed(),
                        "score " + (report == null ? 0 : report.state().score()),
                        Words.clock(header.millis(run.ticks())),
                        "tick " + run.ticks()),
                dev.news());
    }
}
