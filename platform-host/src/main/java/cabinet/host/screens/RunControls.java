package cabinet.host.screens;

import cabinet.host.input.HostAction;
import cabinet.host.input.InputEvent;
import cabinet.host.play.LiveRun;
import cabinet.host.play.RunInput;
import cabinet.host.shell.Services;
import cabinet.host.widgets.Box;
import cabinet.host.widgets.Surface;
import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.remote.Command;
import cabinet.runtime.run.Cue;
import cabinet.runtime.text.BadInputException;
import java.util.function.Supplier;

/** Joins a run to the player's keyboard, pointer, pads and clipboard. */
public final class RunControls {
    private final Services app;
    private final LiveRun run;
    private final Supplier<Box> room;
    private final Runnable touched;
    private final RunInput input;

    /**
     * @param room what the game's picture is fitted into
     * @param touched told whenever the player does something in the run
     */
    public RunControls(Services app, LiveRun run, Supplier<Box> room, Runnable touched) {
        this.app = app;
        this.run = run;
        this.room = room;
        this.touched = touched;
        this.input = new RunInput(run, app.input());
    }

    /** Carries out a game's cue. */
    public static void obey(Services app, Cue cue) {
        if (cue instanceof Cue.Rumble rumble) {
            app.input().rumble(rumble.seat(), rumble.strength(), rumble.seconds());
        } else if (cue instanceof Cue.Tell tell) {
            app.notices().tell(tell.message());
        } else if (cue instanceof Cue.Copy copy) {
            app.window().setClipboard(copy.text());
        }
    }

    public LiveRun run() {
        return run;
    }

    /** Has the devices read as the game's actions. */
    public void take() {
        app.input()
                .useGame(
                        app.preferences().bindings(run.engine().game().info()),
                        run.journal().header().seats());
    }

    /** See {@link RunInput#reconcile}. */
    public void reconcile(long nanos) {
        input.reconcile(nanos);
    }

    /** Passes on an event if it is one for the game. */
    public void forward(InputEvent event) {
        if (event instanceof InputEvent.Action action) {
            touched.run();
            input.action(action);
            app.window().setCursorVisible(false);
        } else if (event instanceof InputEvent.PointerMove move) {
            point(move.nanos(), move.x(), move.y());
        } else if (event instanceof InputEvent.PointerButton button) {
            touched.run();
            point(button.nanos(), button.x(), button.y());
            input.button(button.nanos(), button.button(), button.down());
        }
    }

    private void point(long nanos, double pixelX, double pixelY) {
        GameInfo game = run.engine().game().info();
        Surface surface = app.surface();
        Box picture = room.get().fit(game.width(), game.height());
        double scale = game.width() / picture.width();
        input.point(nanos, (surface.x(pixelX) - picture.x()) * scale, (surface.y(pixelY) - picture.y()) * scale);
    }

    void tap(String action) {
        if (run.takesInput()) {
            touched.run();
            input.tap(System.nanoTime(), action);
        }
    }

    boolean offers(HostAction action) {
        return switch (action) {
            case UNDO -> run.canUndo();
            case REDO -> run.canRedo();
            default -> true;
        };
    }

    /** Undoes, redoes or pastes. */
    public void perform(HostAction action) {
        long nanos = System.nanoTime();
        if (action == HostAction.UNDO || action == HostAction.REDO) {
            run.travel(action == HostAction.UNDO ? Command.Simple.UNDO : Command.Simple.REDO);
            input.reconcile(nanos);
        } else if (action == HostAction.PASTE) {
            try {
                input.paste(nanos, app.window().clipboard());
                touched.run();
            } catch (BadInputException e) {
                app.notices().warn(String.valueOf(e.getMessage()));
            }
        }
    }
}
