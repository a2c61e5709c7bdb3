package cabinet.host.screens;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Outcome;
import cabinet.host.audio.MenuSound;
import cabinet.host.input.HostAction;
import cabinet.host.input.InputEvent;
import cabinet.host.input.MenuCommand;
import cabinet.host.records.ProgressPoint;
import cabinet.host.records.Standing;
import cabinet.host.records.Table;
import cabinet.host.shell.Answers;
import cabinet.host.shell.Screen;
import cabinet.host.shell.Services;
import cabinet.host.widgets.Box;
import cabinet.host.widgets.KeyBar;
import cabinet.host.widgets.Parts;
import cabinet.host.widgets.Styles;
import cabinet.runtime.journal.Header;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.remote.Frame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a run went, beside its picture, which lives on. */
final class ResultsScreen extends Screen {
    private static final String NEXT = "next";
    private static final double ENTRANCE_NANOS = 160_000_000;
    private static final int MOST_POINTS = 120;

    private final Session session;
    private final Replay replay;
    private final Table table;
    private final long finishedNanos;
    private final long openedNanos = System.nanoTime();
    private final Answers<Table, List<ProgressPoint>> progress;
    private @Nullable Confetti confetti;
    private boolean movesOn = true;
    private long nanos = openedNanos;

    ResultsScreen(Services app, Session session, long finishedNanos) {
        super(app, "results");
        this.session = session;
        this.replay = session.replay();
        this.table = Table.of(replay);
        this.finishedNanos = finishedNanos;
        this.progress = new Answers<>(app, key -> app.store().records().progress(key, MOST_POINTS));
        ui.focus(NEXT);
    }

    @Override
    protected boolean wantsFrames(boolean windowFocused) {
        return windowFocused;
    }

    @Override
    public Frame.@Nullable Report report() {
        return session.run().report();
    }

    @Override
    protected void lookChanged() {
        session.updateLook();
    }

    @Override
    public Header header() {
        return replay.header();
    }

    @Override
    protected void advance(long now) {
        nanos = now;
        if (!session.advance(now)) {
            return;
        }
        Standing standing = session.standing();
        if (confetti == null
                && standing != null
                && standing.newBest()
                && standing.previousBest().isPresent()) {
            confetti = new Confetti(now, ResultCard.PLACE.centerX(), ResultCard.PLACE.y() + 90);
            app.audio().play(MenuSound.NEW_RECORD);
        }
        movesOn &= ui.focus().equals(NEXT) && app.isFocused();
        if (movesOn && delaySeconds() >= 0 && elapsedSeconds() >= delaySeconds()) {
            next();
        }
    }

    /** Negative if the next run does not begin by itself. */
    private double delaySeconds() {
        Frame.Report report = report();
        return report == null || (isWonStage() && !session.choice().hasNextStage()) ? -1 : report.secondsToNextRun();
    }

    private double elapsedSeconds() {
        return (nanos - finishedNanos) * 1e-9;
    }

    private boolean isWonStage() {
        return table.stage() > 0 && replay.seal().outcome() == Outcome.WON;
    }

    private boolean leadsToNextStage() {
        return isWonStage() && session.choice().hasNextStage();
    }

    private void next() {
        session.start(leadsToNextStage() ? session.choice().nextStage() : session.choice());
    }

    private void watch() {
        app.navigator().openFromHome(new ReplayScreen(app, session.choice().game(), replay));
    }

    @Override
    protected void back() {
        app.navigator().goHome();
    }

    @Override
    protected void options() {
        movesOn = false;
        open(new OptionsScreen(
                app, session.choice().game().info(), session.choice().modeInfo(), false));
    }

    @Override
    protected void handle(InputEvent event) {
        if (event instanceof InputEvent.Host host && host.action() == HostAction.RESTART) {
            session.restart();
        } else {
            super.handle(event);
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        double entrance = app.settings().reducedMotion() ? 1 : Styles.ease((nanos - openedNanos) / ENTRANCE_NANOS);
        Box picture = Pictures.draw(
                app.surface(),
                session.run().engine(),
                app.surface().window().towards(new Box(40, 96, 760, 428), entrance));
        canvas.push();
        canvas.fade(entrance);
        picture.inset(-2).outline(canvas, 4, 2, Colors.LINE);
        heading(session.title(), 1200);
        drawProgress(canvas, new Box(40, 540, 760, 108));
        Frame.Report report = report();
        ResultCard.draw(canvas, replay, report == null ? replay.seal().facts() : report.facts(), session.standing());
        drawButtons(canvas);
        KeyBar.draw(
                ui,
                List.of(
                        chooseHint(),
                        hint(MenuCommand.ACCEPT, "Select", null),
                        hint(HostAction.RESTART, "Play again", session::restart),
                        hint(MenuCommand.OPTIONS, "Options and controls", this::options),
                        hint(MenuCommand.BACK, "Launcher", this::back)));
        canvas.pop();
        if (confetti != null && !app.settings().reducedMotion()) {
            confetti.draw(canvas, nanos);
        }
    }

    private void drawProgress(Canvas canvas, Box panel) {
        Parts.panel(canvas, panel);
        List<ProgressPoint> points = progress.get(table).orElse(null);
        if (points != null) {
            ProgressPlot.draw(canvas, panel.inset(16), table, points);
        }
    }

    private void drawButtons(Canvas canvas) {
        Box main = new Box(ResultCard.PLACE.x() + 24, ResultCard.PLACE.bottom() - 128, 368, 52);
        String label = leadsToNextStage() ? "Next stage" : "Play again";
        double left = delaySeconds() - elapsedSeconds();
        boolean counting = movesOn && left > 0;
        Parts.button(ui, NEXT, main, counting ? label + " in " + (long) Math.ceil(left) : label, this::next);
        if (counting) {
            canvas.roundRect(
                    main.x() + 12, main.bottom() - 8, (main.width() - 24) * left / delaySeconds(), 3, 1.5, Styles.INK);
        }
        Box small = new Box(main.x(), main.bottom() + 8, 118, 44);
        if (table.stage() > 0) {
            Parts.button(ui, "again", small, "Again", session::restart);
        } else {
            Parts.button(ui, "retry", small, "Same seed", session::retry);
        }
        Parts.button(ui, "replay", small.moved(125, 0), "Replay", this::watch);
        Parts.button(ui, "launcher", small.moved(250, 0), "Launcher", this::back);
    }
}
