package cabinet.host.screens;

import static java.util.Objects.requireNonNull;

import cabinet.api.Ranking;
import cabinet.host.play.Choice;
import cabinet.host.play.Engine;
import cabinet.host.play.LiveRun;
import cabinet.host.play.RunKeeper;
import cabinet.host.plugins.InstalledGame;
import cabinet.host.records.Standing;
import cabinet.host.shell.Dialog;
import cabinet.host.shell.Services;
import cabinet.runtime.journal.Header;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.run.GameFailure;
import cabinet.runtime.run.Look;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run joined to the player's devices and to the store. The play, pause and results screens share it. */
final class Session {
    private final Services app;
    private final Choice choice;
    private final boolean resumable;
    private final boolean followsAnother;
    private final String recordedBy;
    private final LiveRun run;
    private final RunKeeper keeper;
    private final RunControls controls;
    private @Nullable Replay replay;
    private @Nullable Standing standing;

    /** @param written the run so far, perhaps as another version of the game wrote it */
    Session(Services app, Choice choice, Journal written, boolean resumable) {
        Journal journal = choice.continuing(written, written.header().startedAt());
        this.recordedBy = written.header().jarHash();
        this.app = app;
        this.choice = choice;
        this.resumable = resumable;
        Engine engine = app.engines().of(choice.game());
        this.followsAnother = engine.hasBeenPlayed() && journal.ticks() == 0;
        this.run = new LiveRun(engine, journal, look(app, choice), cue -> RunControls.obey(app, cue));
        this.keeper = new RunKeeper(app.store(), choice.game(), journal, resumable);
        this.controls = new RunControls(app, run, app.surface()::window, keeper::touch);
    }

    private static Look look(Services app, Choice choice) {
        return app.preferences().look(choice.plan(app.settings()));
    }

    Choice choice() {
        return choice;
    }

    LiveRun run() {
        return run;
    }

    RunControls controls() {
        return controls;
    }

    Header header() {
        return run.journal().header();
    }

    String title() {
        return Words.runTitle(choice.game().info(), header());
    }

    boolean followsAnother() {
        return followsAnother;
    }

    /** Whether time to study the picture in a pause would be an advantage. */
    boolean isAgainstTheClock() {
        return header().ranking() != Ranking.UNRANKED && header().ranking() != Ranking.FEWEST_MOVES;
    }

    void updateLook() {
        run.setLook(look(app, choice));
    }

    /** Returns false if the game failed, having taken the player to a screen that says so. */
    boolean advance(long nanos) {
        try {
            run.setReporting(app.preferences().wantsReports());
            run.advance(nanos);
            keeper.saveIfDue(nanos);
            return true;
        } catch (GameFailure failure) {
            fail(failure);
            return false;
        }
    }

    private void fail(GameFailure failure) {
        InstalledGame game = choice.game();
        if (run.journal().ticks() > 0 && !run.started() && !recordedBy.equals(game.jarHash())) {
            offerKeptVersion(failure.isRefusal() ? KeptVersion.NEW_RULES : "fails on this run");
        } else if (failure.isRefusal()) {
            app.navigator().goHome();
            new Dialog(app, game.info().title() + " cannot start like this", failure.reason())
                    .answer(
                            "Change options",
                            () -> app.navigator().open(new OptionsScreen(app, game.info(), choice.modeInfo(), false)))
                    .showWith("Back");
        } else {
            keeper.crashed(run.ticks());
            app.navigator().openFromHome(new ErrorScreen(app, game, failure));
        }
    }

    /** Call it when the run has started. Returns false if the game no longer plays its journal as it was written. */
    boolean begin() {
        if (run.divergedAt() >= 0) {
            offerKeptVersion(KeptVersion.diverged(header(), run.divergedAt()));
            return false;
        }
        keeper.begin();
        return true;
    }

    private void offerKeptVersion(String why) {
        app.navigator().goHome();
        KeptVersion.offer(
                app,
                header().continued(header().startedAt(), recordedBy, List.of()),
                choice.game(),
                why,
                new Starter(app)::resume);
    }

    void go(long nanos) {
        run.setRunning(true, nanos);
        controls.reconcile(nanos);
    }

    void stop() {
        run.setRunning(false, System.nanoTime());
        keeper.save();
    }

    void finish() {
        run.setRunning(true, System.nanoTime());
        replay = new Replay(
                run.journal().copy(header()), requireNonNull(run.report()).state());
        app.when(keeper.finish(replay), result -> standing = result);
    }

    /** Of a run that has finished. */
    Replay replay() {
        return requireNonNull(replay);
    }

    /** Null until the store has ranked the finished run. */
    @Nullable
    Standing standing() {
        return standing;
    }

    void leave() {
        if (replay == null && run.finished()) {
            finish();
        }
        keeper.leave();
        run.engine().sounds().stopAll();
    }

    void restart() {
        start(choice);
    }

    /** Gives this run up for a new one. */
    void start(Choice next) {
        keeper.discard();
        new Starter(app).start(next, resumable);
    }

    /** Gives this run up for one with the same seed, which counts as assisted. */
    void retry() {
        keeper.discard();
        new Starter(app).branch(choice, run.journal(), 0, resumable);
    }
}
