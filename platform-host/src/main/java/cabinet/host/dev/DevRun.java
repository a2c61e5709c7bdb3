package cabinet.host.dev;

import cabinet.host.play.Choice;
import cabinet.host.play.Engine;
import cabinet.host.play.LiveRun;
import cabinet.host.plugins.InstalledGame;
import cabinet.host.screens.RunControls;
import cabinet.host.screens.Words;
import cabinet.host.shell.Services;
import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.catalog.RunPlan;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.remote.Frame;
import cabinet.runtime.remote.Runner;
import cabinet.runtime.remote.Runners;
import cabinet.runtime.run.GameFailure;
import cabinet.runtime.text.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One run that outlives the versions of its game. New code plays the journal back out of sight, and takes over only when
 * it has caught up; if it fails, the old code goes on. Nothing is stored.
 */
public final class DevRun {
    /** How much play the news of changed rules stays for. */
    private static final int NEWS_SECONDS = 10;

    private final Services app;
    private final Planner planner;
    private final Runners runners;
    private final Consumer<String> log;
    private long seed;
    private @Nullable InstalledGame newest;
    private @Nullable RunControls shown;
    private @Nullable Successor successor;
    private @Nullable Problem buildProblem;
    private @Nullable Problem crash;
    private @Nullable Divergence divergence;
    private boolean halted;
    private boolean paused;
    private int reloads;
    private String news = "";

    /** @param savedNanos when the save that it comes from was noticed, if it comes from one */
    private record Successor(LiveRun run, OptionalLong savedNanos) {}

    /** The new rules part from the old in the second that begins at {@code fromMillis}. */
    private record Divergence(long fromMillis, long toldAtTick) {}

    public DevRun(Services app, Planner planner, OptionalLong seed, Runners runners, Consumer<String> log) {
        this.app = app;
        this.planner = planner;
        this.seed = seed.orElseGet(DevRun::newSeed);
        this.runners = runners;
        this.log = log;
    }

    /** Short enough to type after --seed. */
    private static long newSeed() {
        return ThreadLocalRandom.current().nextLong(1, 1_000_000);
    }

    /** Carries the run over to a new version of the game, or shows why there is none. */
    public void take(Build build) {
        if (build instanceof Build.Failed failed) {
            buildProblem = tell(failed.problem());
        } else if (build instanceof Build.Ready ready) {
            buildProblem = null;
            crash = null;
            InstalledGame previous = newest;
            newest = ready.game();
            retire(previous);
            Engine engine = app.engines().apart(ready.game(), startingWith(ready.runner()));
            open(
                    engine,
                    shown == null ? null : shown.run().journal(),
                    shown == null ? OptionalLong.empty() : OptionalLong.of(ready.startedNanos()));
        }
    }

    private Runners startingWith(Runner warm) {
        return new Runners() {
            @Override
            public Runner take() {
                return warm;
            }

            @Override
            public void prepareSpare() {
                runners.prepareSpare();
            }
        };
    }

    void restart(boolean sameSeed) {
        if (newest != null) {
            seed = sameSeed ? seed : newSeed();
            paused = false;
            open(engineFor(newest), null, OptionalLong.empty());
        }
    }

    /** Goes forwards with whatever is held, or back by playing the run again up to there. */
    void step(long ticks) {
        if (shown == null || successor != null) {
            return;
        }
        LiveRun run = shown.run();
        if (ticks < 0 && run.ticks() > 0) {
            Journal shorter = run.journal().copy(run.journal().header());
            shorter.truncate(Math.max(0, run.ticks() + ticks));
            open(engineFor(run.engine().game()), shorter, OptionalLong.empty());
        }
        for (long i = 0; i < ticks && !halted; i++) {
            run.step();
        }
    }

    private Engine engineFor(InstalledGame game) {
        return shown != null && !halted && shown.run().engine().game().equals(game)
                ? shown.run().engine()
                : app.engines().apart(game, runners);
    }

    /** @param written null for a new run */
    private void open(Engine engine, @Nullable Journal written, OptionalLong savedNanos) {
        if (successor != null) {
            release(successor.run().engine());
            successor = null;
        }
        GameInfo game = engine.game().info();
        try {
            RunPlan plan = planner.plan(game);
            Journal journal = written != null
                            && written.ticks() > 0
                            && written.header().game().equals(game.id())
                    ? Choice.of(engine.game(), written.header()).continuing(written, 0)
                    : new Journal(plan.header(seed, "", 0, Map.of()));
            LiveRun run = new LiveRun(engine, journal, app.preferences().look(plan), cue -> RunControls.obey(app, cue));
            run.setReporting(true);
            successor = new Successor(run, savedNanos);
        } catch (BadInputException e) {
            release(engine);
            crash = tell(new Problem(String.valueOf(e.getMessage()), List.of()));
        }
        settle();
    }

    /** Closes an engine unless the run on show is using it. */
    private void release(Engine engine) {
        if (shown == null || !shown.run().engine().equals(engine)) {
            engine.close();
        }
    }

    /** Deletes the jar of a version that cannot be played again, as a day's saves would add up to a lot. */
    private void retire(@Nullable InstalledGame game) {
        if (game != null
                && !game.equals(newest)
                && (shown == null || !game.equals(shown.run().engine().game()))) {
            var unused = game.jar().toFile().delete();
        }
    }

    void advance(long nanos) {
        Successor next = successor;
        try {
            if (next != null) {
                next.run().advance(nanos);
                if (next.run().started()) {
                    succeed(next);
                }
            } else if (shown != null && !halted) {
                shown.run().advance(nanos);
            }
        } catch (GameFailure failure) {
            fail(failure, next);
        }
    }

    private void fail(GameFailure failure, @Nullable Successor failed) {
        if (failed != null && failure.isRefusal() && failed.run().journal().ticks() > 0) {
            say("The run starts again, since the new code refuses its set-up. " + failure.reason());
            successor = null;
            open(failed.run().engine(), null, OptionalLong.empty());
            return;
        }
        if (failed != null) {
            release(failed.run().engine());
            successor = null;
        }
        if (shown != null
                && (failed == null || failed.run().engine().equals(shown.run().engine()))) {
            halted = true;
            paused = true;
        }
        app.engines().prepareSpare();
        crash = tell(Problem.of("The game", failure));
        settle();
    }

    private void succeed(Successor next) {
        LiveRun run = next.run();
        LiveRun old = shown == null ? null : shown.run();
        successor = null;
        divergence = null;
        crash = null;
        halted = false;
        shown = new RunControls(app, run, () -> DevLayout.room(app.surface()), () -> {});
        if (old != null) {
            release(old.engine());
            retire(old.engine().game());
        }
        if (old != null && next.savedNanos().isPresent()) {
            double seconds = (System.nanoTime() - next.savedNanos().getAsLong()) * 1e-9;
            news = String.format(Locale.ROOT, "Reload %d took %.2f s", ++reloads, seconds);
            log.accept(news + ", to tick " + run.ticks() + ".");
            compare(old, run);
        }
        settle();
    }

    /** The journal keeps the fingerprints of the code that first played it, so an old difference is no news. */
    private void compare(LiveRun old, LiveRun run) {
        Frame.Report before = old.report();
        Frame.Report after = run.report();
        boolean endsTheSame = before == null
                || after == null
                || (before.state().ticks() == after.state().ticks()
                        && before.state().fingerprint() == after.state().fingerprint());
        if (run.journal().ticks() > 0
                && (!endsTheSame || (run.divergedAt() >= 0 && run.divergedAt() != old.divergedAt()))) {
            long tick = run.divergedAt() >= 0 ? run.divergedAt() : run.ticks();
            divergence = new Divergence(
                    Math.max(0, tick - 1) / run.journal().header().tickRate() * 1000, run.ticks());
            log.accept(divergence());
        }
    }

    private void say(String text) {
        log.accept(text);
        app.notices().tell(text);
    }

    private Problem tell(Problem found) {
        log.accept(found.text());
        return found;
    }

    void setPaused(boolean on) {
        paused = on || halted;
        settle();
    }

    /** Makes the run's clock and the input's meaning agree with the present state. */
    private void settle() {
        long nanos = System.nanoTime();
        if (shown != null) {
            shown.run().setRunning(!paused && successor == null, nanos);
        }
        if (shown == null || paused) {
            app.input().useMenu();
            app.window().setCursorVisible(true);
        } else if (successor == null) {
            shown.take();
            shown.reconcile(nanos);
        }
    }

    void updateLook() {
        if (shown != null) {
            shown.run()
                    .setLook(app.preferences()
                            .look(planner.plan(shown.run().engine().game().info())));
        }
    }

    @Nullable
    RunControls shown() {
        return shown;
    }

    @Nullable
    Problem problem() {
        return buildProblem != null ? buildProblem : crash;
    }

    /** A sentence about changed rules, or nothing. */
    String divergence() {
        if (divergence == null
                || shown == null
                || shown.run().ticks()
                        > divergence.toldAtTick()
                                + (long) NEWS_SECONDS
                                        * shown.run().journal().header().tickRate()) {
            return "";
        }
        return "The new rules play this run differently from " + Words.clock(divergence.fromMillis()) + " on.";
    }

    String news() {
        return news;
    }

    boolean paused() {
        return paused;
    }

    /** Whether the code on show has failed, so that only new code, a restart or a step back leads on. */
    boolean halted() {
        return halted;
    }

    boolean wantsFrames() {
        return successor != null
                || (shown != null && !halted && (!paused || shown.run().busy()));
    }

    void close() {
        if (successor != null) {
            release(successor.run().engine());
        }
        if (shown != null) {
            shown.run().engine().close();
        }
    }
}
