package cabinet.host.screens;

import cabinet.host.play.Choice;
import cabinet.host.plugins.InstalledGame;
import cabinet.host.records.RunRecord;
import cabinet.host.saves.UnfinishedRun;
import cabinet.host.shell.Dialog;
import cabinet.host.shell.Screen;
import cabinet.host.shell.Services;
import cabinet.runtime.catalog.RunPlan;
import cabinet.runtime.journal.Header;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.journal.JournalFile;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.journal.ReplayException;
import cabinet.runtime.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The ways into a run or a replay. */
public final class Starter {
    /** A waiting run shorter than this is replaced without asking. */
    private static final long WORTH_ASKING_MILLIS = 30_000;

    private final Services app;

    public Starter(Services app) {
        this.app = app;
    }

    /** Starts with no question asked. A waiting run of any worth then stays, and the new one cannot be resumed. */
    public void startAtOnce(Choice choice, OptionalLong seed) {
        UnfinishedRun waiting =
                app.store().unfinished().list().join().get(choice.game().info().id());
        boolean spared = waiting != null && isWorthAsking(waiting);
        if (spared) {
            app.notices().tell("An earlier run is waiting in the launcher, so this one cannot be resumed.");
        }
        start(choice, seed.orElseGet(Starter::newSeed), !spared);
    }

    /** Starts a run on a new seed and on the newest version of its game. */
    void start(Choice choice, boolean resumable) {
        start(
                app.library()
                        .snapshot()
                        .find(choice.game().info().id())
                        .map(choice::on)
                        .orElse(choice),
                newSeed(),
                resumable);
    }

    private void start(Choice choice, long seed, boolean resumable) {
        InstalledGame game = choice.game();
        RunPlan plan;
        try {
            plan = choice.plan(app.settings());
        } catch (BadInputException e) {
            new Dialog(app, game.info().title() + " cannot start", String.valueOf(e.getMessage())).showWith("OK");
            return;
        }
        CompletableFuture<Journal> journal = app.store()
                .records()
                .remembered(game.info().id())
                .thenApply(remembered ->
                        new Journal(plan.header(seed, game.jarHash(), System.currentTimeMillis(), remembered)));
        app.navigator().openFromHome(new PlayScreen(app, choice, journal, resumable));
    }

    private static long newSeed() {
        return ThreadLocalRandom.current().nextLong(1, Long.MAX_VALUE);
    }

    /** Asks first if going on would cost the player a waiting run of some length. */
    void replacing(InstalledGame game, @Nullable UnfinishedRun waiting, Runnable start) {
        if (waiting == null || !isWorthAsking(waiting)) {
            start.run();
            return;
        }
        Header header = waiting.header();
        new Dialog(
                        app,
                        "Give up the waiting run?",
                        Words.runTitle(game.info(), header) + " is waiting at "
                                + Words.clock(header.millis(waiting.ticks())) + ". A new run takes its place.")
                .answer("Resume it", () -> resume(game))
                .answer("Start anew", start)
                .showWith("Cancel");
    }

    private static boolean isWorthAsking(UnfinishedRun run) {
        return run.header().millis(run.ticks()) >= WORTH_ASKING_MILLIS;
    }

    /** Starts a new, assisted run that begins with the first ticks of another. */
    void branch(Choice choice, Journal source, long ticks, boolean resumable) {
        Journal journal = choice.continuing(source, System.currentTimeMillis());
        journal.truncate(ticks);
        journal.markAssisted();
        play(choice, journal, resumable);
    }

    void resume(InstalledGame game) {
        String id = game.info().id();
        app.when(app.store().unfinished().load(id), loaded -> {
            if (loaded.isEmpty()) {
                app.notices().warn("That run is no longer waiting. Another Cabinet may have resumed it.");
                return;
            }
            Header header = loaded.get().header();
            if (KeptVersion.canPlay(game, header)) {
                play(Choice.of(game, header), loaded.get(), true);
            } else {
                app.store().unfinished().leave(id);
                KeptVersion.offer(app, header, game, KeptVersion.NEW_RULES, this::resume);
            }
        });
    }

    private void play(Choice choice, Journal journal, boolean resumable) {
        app.navigator()
                .openFromHome(new PlayScreen(app, choice, CompletableFuture.completedFuture(journal), resumable));
    }

    /** @throws BadInputException naming the file, if it is no whole replay */
    public static Replay read(Path file) {
        try {
            return JournalFile.readSealed(JournalFile.load(file));
        } catch (ReplayException e) {
            throw new BadInputException(file.getFileName() + " " + e.getMessage());
        } catch (IOException e) {
            throw new BadInputException(
                    file.getFileName() + (Files.exists(file) ? " cannot be read." : " is not there."));
        }
    }

    void watch(RunRecord run) {
        Path file = run.replay();
        if (file == null) {
            app.notices().warn("The replay of this run has been pruned or deleted.");
            return;
        }
        Screen asking = app.navigator().top();
        app.inBackground(() -> read(file), replay -> {
            if (Objects.equals(asking, app.navigator().top())) {
                watch(replay);
            }
        });
    }

    /** Opens the viewer over the present screen, or says why the replay cannot be shown. */
    public void watch(Replay replay) {
        Header header = replay.header();
        InstalledGame game = app.library().snapshot().find(header.game()).orElse(null);
        if (game != null && KeptVersion.canPlay(game, header)) {
            app.navigator().open(new ReplayScreen(app, game, replay));
        } else {
            KeptVersion.offer(
                    app,
                    header,
                    game,
                    game == null ? "is not installed" : KeptVersion.NEW_RULES,
                    kept -> app.navigator().open(new ReplayScreen(app, kept, replay)));
        }
    }

    /** A replay is watched, and anything else is taken for a plugin. */
    public void openDropped(Path file) {
        app.inBackground(() -> isReplay(file) ? Optional.of(read(file)) : Optional.<Replay>empty(), replay -> {
            if (replay.isPresent()) {
                app.navigator().goHome();
                watch(replay.get());
            } else {
                app.library().install(file);
            }
        });
    }

    private static boolean isReplay(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return JournalFile.isJournal(in.readNBytes(16));
        } catch (IOException e) {
            return false;
        }
    }
}
