package cabinet.host.screens;

import cabinet.api.Canvas;
import cabinet.host.input.HostAction;
import cabinet.host.input.InputEvent;
import cabinet.host.play.Choice;
import cabinet.host.shell.Screen;
import cabinet.host.shell.Services;
import cabinet.host.widgets.Box;
import cabinet.runtime.journal.Header;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.remote.Frame;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One run in the window, from the wait for its first frame to its finish. */
public final class PlayScreen extends Screen {
    /** The game's own ending has the window to itself this long, which also swallows keys meant for the game. */
    private static final long ENDING_NANOS = 900_000_000;

    private final Choice choice;
    private final CompletableFuture<Journal> journal;
    private final boolean resumable;
    private final long openedNanos = System.nanoTime();
    private final Countdown countdown = new Countdown();
    private @Nullable Session session;
    private Phase phase = Phase.STARTING;
    private boolean requested;
    private boolean pauseOnStart;
    private long finishedNanos;

    /** Where the run stands. */
    public enum Phase {
        STARTING,
        PLAYING,
        PAUSED,
        COUNTING_DOWN,
        FINISHED
    }

    PlayScreen(Services app, Choice choice, CompletableFuture<Journal> journal, boolean resumable) {
        super(app, "play");
        this.choice = choice;
        this.journal = journal;
        this.resumable = resumable;
    }

    public Phase phase() {
        return phase;
    }

    @Override
    protected void entered() {
        if (!requested) {
            requested = true;
            if (journal.isDone()) {
                begin(journal.join());
            } else {
                app.input().useGame(app.preferences().bindings(choice.game().info()), 1);
                app.when(journal, this::begin);
            }
        } else if (session != null) {
            session.controls().take();
            if (phase == Phase.PAUSED && session.isAgainstTheClock()) {
                phase = Phase.COUNTING_DOWN;
                countdown.start(System.nanoTime());
            } else if (phase == Phase.PAUSED) {
                play(session, System.nanoTime());
            }
        }
    }

    private void begin(Journal loaded) {
        if (app.navigator().isOpen(this)) {
            pauseOnStart |= loaded.ticks() > 0;
            session = new Session(app, choice, loaded, resumable);
            if (equals(app.navigator().top())) {
                session.controls().take();
            }
        }
    }

    @Override
    protected void covered() {
        if (session != null && (phase == Phase.PLAYING || phase == Phase.COUNTING_DOWN)) {
            phase = Phase.PAUSED;
            session.stop();
        }
        app.window().setCursorVisible(true);
    }

    @Override
    protected void closed() {
        if (session != null) {
            session.leave();
        }
        app.window().setCursorVisible(true);
    }

    @Override
    protected void lookChanged() {
        if (session != null) {
            session.updateLook();
        }
    }

    @Override
    protected boolean wantsFrames(boolean focused) {
        return session == null || session.run().busy() || phase != Phase.PAUSED;
    }

    @Override
    public Frame.@Nullable Report report() {
        return session == null ? null : session.run().report();
    }

    @Override
    public @Nullable Header header() {
        return session == null ? null : session.header();
    }

    @Override
    protected void advance(long nanos) {
        Session now = session;
        if (now == null) {
            return;
        }
        if (phase == Phase.COUNTING_DOWN && countdown.advance(nanos, app.audio())) {
            play(now, nanos);
        }
        if (!now.advance(nanos)) {
            return;
        }
        if (phase == Phase.STARTING && now.run().started()) {
            started(now, nanos);
        } else if (phase != Phase.FINISHED && now.run().finished()) {
            phase = Phase.FINISHED;
            finishedNanos = nanos;
            now.finish();
            app.navigator().returnTo(this);
        } else if (phase == Phase.FINISHED
                && nanos - finishedNanos > ENDING_NANOS
                && equals(app.navigator().top())) {
            showResults(now);
        }
    }

    private void started(Session now, long nanos) {
        if (!now.begin()) {
            return;
        }
        if (pauseOnStart || !equals(app.navigator().top())) {
            phase = Phase.PAUSED;
            open(new PauseScreen(app, now));
        } else {
            play(now, nanos);
        }
    }

    private void play(Session now, long nanos) {
        phase = Phase.PLAYING;
        now.go(nanos);
    }

    private void showResults(Session now) {
        open(new ResultsScreen(app, now, finishedNanos));
    }

    @Override
    protected void back() {
        if (session == null || phase == Phase.STARTING) {
            close();
        } else if (phase == Phase.FINISHED) {
            showResults(session);
        } else {
            open(new PauseScreen(app, session));
        }
    }

    @Override
    protected void handle(InputEvent event) {
        Session now = session;
        if (event instanceof InputEvent.Host host) {
            perform(host.action());
        } else if ((event instanceof InputEvent.Focus focus && !focus.focused())
                || (event instanceof InputEvent.PadConnection pad && !pad.connected())) {
            pauseOnStart = true;
            if (phase == Phase.PLAYING || phase == Phase.COUNTING_DOWN) {
                back();
            }
        } else if (!clickedHostItem(event)
                && now != null
                && (phase == Phase.PLAYING || (phase == Phase.STARTING && !pauseOnStart))) {
            now.controls().forward(event);
        }
    }

    private void perform(HostAction action) {
        if (action == HostAction.PAUSE) {
            back();
        } else if (session != null && action == HostAction.RESTART) {
            session.restart();
        } else if (session != null && phase == Phase.PLAYING) {
            session.controls().perform(action);
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        Session now = session;
        if (now == null || phase == Phase.STARTING) {
            drawStart(canvas, now);
        } else if (phase != Phase.PAUSED || !now.isAgainstTheClock()) {
            Box picture = Pictures.draw(
                    app.surface(), now.run().engine(), app.surface().window());
            if (phase == Phase.COUNTING_DOWN) {
                countdown.draw(canvas, app.settings().reducedMotion());
            }
            if (phase != Phase.PAUSED) {
                GameKeyBar.draw(app, ui, now.controls(), picture, this::perform);
            }
        }
    }

    private void drawStart(Canvas canvas, @Nullable Session now) {
        String cancel = app.labels().of(HostAction.PAUSE);
        if (!Pictures.isLong(openedNanos)) {
            if (now != null && now.followsAnother()) {
                // The last run's picture stands for the moment that a restart takes, where a blank frame would flash.
                Pictures.draw(app.surface(), now.run().engine(), app.surface().window());
            }
        } else if (now == null || now.run().journal().ticks() == 0) {
            Pictures.drawWait(canvas, "Starting " + choice.game().info().title(), -1, cancel);
        } else {
            Pictures.drawWait(
                    canvas,
                    "Catching up with the run",
                    (double) now.run().ticks() / now.run().journal().ticks(),
                    cancel);
        }
    }
}
