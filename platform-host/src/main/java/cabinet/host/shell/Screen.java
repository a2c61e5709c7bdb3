package cabinet.host.shell;

import cabinet.api.Canvas;
import cabinet.api.Click;
import cabinet.api.Colors;
import cabinet.host.audio.MenuSound;
import cabinet.host.input.HostAction;
import cabinet.host.input.InputEvent;
import cabinet.host.input.MenuCommand;
import cabinet.host.widgets.KeyBar;
import cabinet.host.widgets.Styles;
import cabinet.host.widgets.Surface;
import cabinet.host.widgets.Ui;
import cabinet.runtime.journal.Header;
import cabinet.runtime.remote.Frame;
import org.jspecify.annotations.Nullable;

/** One page of the window. It draws itself anew each frame, declaring its items as it goes. */
public abstract class Screen {
    protected final Services app;
    protected final Ui ui;
    private final String name;

    protected Screen(Services app, String name) {
        this.app = app;
        this.name = name;
        this.ui = new Ui(app.fonts(), app.audio()::play);
    }

    public final String name() {
        return name;
    }

    public final Ui ui() {
        return ui;
    }

    /** Must change nothing that matters, since it is also called to find out where the items are. */
    protected abstract void draw(Canvas canvas);

    /** Whether the screen beneath stays in sight, and goes on advancing. */
    protected boolean isOverlay() {
        return false;
    }

    /** It has come to the top, for the first time or again. */
    protected void entered() {
        app.input().useMenu();
    }

    /** Another screen has come over it. */
    protected void covered() {}

    /** It has left for good. */
    protected void closed() {}

    /** Key labels or the overlay have changed, and with them how a game should be drawn. */
    protected void lookChanged() {}

    /** Called before each frame in which it is seen. */
    protected void advance(long nanos) {}

    /** Whether it needs frames without any input. Out of focus only real work counts, and decoration does not. */
    protected boolean wantsFrames(boolean focused) {
        return false;
    }

    /** The latest report of the game that it shows. */
    public Frame.@Nullable Report report() {
        return null;
    }

    /** The set-up of the run that it shows. */
    public @Nullable Header header() {
        return null;
    }

    /** Escape, or its like. */
    protected void back() {
        close();
    }

    /** Tab, or its like. */
    protected void options() {}

    protected void handle(InputEvent event) {
        Surface surface = app.surface();
        if (event instanceof InputEvent.Menu menu) {
            command(menu);
        } else if (event instanceof InputEvent.PointerMove move) {
            ui.pointerMoved(surface.x(move.x()), surface.y(move.y()));
        } else if (event instanceof InputEvent.PointerButton button && button.button() == Click.LEFT) {
            if (button.down()) {
                ui.pointerPressed(surface.x(button.x()), surface.y(button.y()));
            } else {
                ui.pointerReleased();
            }
        } else if (event instanceof InputEvent.Wheel wheel) {
            ui.wheel(wheel.notches());
        }
    }

    /** For a screen that shows a game: lets the host's own items see the pointer, and returns whether one took a click. */
    protected final boolean clickedHostItem(InputEvent event) {
        Surface surface = app.surface();
        if (event instanceof InputEvent.PointerMove move) {
            ui.pointerMoved(surface.x(move.x()), surface.y(move.y()));
        }
        return event instanceof InputEvent.PointerButton button
                && button.down()
                && button.button() == Click.LEFT
                && ui.pointerPressed(surface.x(button.x()), surface.y(button.y()));
    }

    private void command(InputEvent.Menu menu) {
        if (menu.command() == MenuCommand.BACK) {
            app.audio().play(MenuSound.BACK);
            back();
        } else if (menu.command() == MenuCommand.OPTIONS) {
            options();
        } else {
            ui.command(menu.command(), menu.shift());
        }
    }

    protected final void open(Screen screen) {
        app.navigator().open(screen);
    }

    protected final void close() {
        app.navigator().close(this);
    }

    protected final void heading(String text, double widest) {
        ui.canvas().text(text, 40, 52, Styles.TITLE.fit(widest), Colors.TEXT);
    }

    protected final KeyBar.Hint hint(MenuCommand command, String label, @Nullable Runnable action) {
        return new KeyBar.Hint(app.labels().of(command), label, action);
    }

    protected final KeyBar.Hint hint(HostAction key, String label, Runnable action) {
        return new KeyBar.Hint(app.labels().of(key), label, action);
    }

    protected final KeyBar.Hint arrowsHint(MenuCommand one, MenuCommand other, String label) {
        String keys = app.labels().padUsedLast()
                ? "D-pad"
                : app.labels().of(one) + " " + app.labels().of(other);
        return new KeyBar.Hint(keys, label, null);
    }

    protected final KeyBar.Hint chooseHint() {
        return arrowsHint(MenuCommand.UP, MenuCommand.DOWN, "Choose");
    }

    protected final KeyBar.Hint backHint() {
        return hint(MenuCommand.BACK, "Back", this::back);
    }
}
