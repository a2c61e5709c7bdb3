package cabinet.host.author.dev;

import static cabinet.runtime.text.Messages.message;

import cabinet.host.files.Disk;
import cabinet.host.files.ScratchFolder;
import cabinet.host.plugins.InstalledGame;
import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.failure.GameFailure;
import cabinet.runtime.loading.Description;
import cabinet.runtime.process.Runners;
import cabinet.runtime.protocol.Runner;
import cabinet.runtime.text.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a project into a game that is ready to play, and does so again on every save. */
public final class Builder implements AutoCloseable {
    /** Looking is as quick on every system, which the JDK's watch service is not. */
    private static final long LOOK_MILLIS = 50;

    /** An editor may save in several steps, or several files at once. */
    private static final long SETTLE_MILLIS = 20;

    private final Project project;
    private final Runners runners;
    private final @Nullable String gameId;
    private final Locale language;

    private final Consumer<String> log;
    private final Javac javac;
    private final ScratchFolder scratch;
    private final ExecutorService watcher = Executors.newSingleThreadExecutor();
    private Project.Snapshot seen;
    private Project.@Nullable Snapshot compiled;
    private List<Path> libraries = List.of();
    private @Nullable Map<Path, Project.Version> librariesOf;

    private int builds;

    /** @param gameId null for the plugin's first game */
    public Builder(Project project, Runners runners, @Nullable String gameId, Locale language, Consumer<String> log)
            throws IOException {
        this.project = project;
        this.runners = runners;
        this.gameId = gameId;
        this.language = language;

        this.log = log;
        javac = new Javac(project);
        scratch = new ScratchFolder("cabinet-dev");
        seen = project.look();
    }

    /** Builds the project as it was last seen. */
    public Build build() {
        long started = System.nanoTime();
        try {
            return describe(pack(), started);
        } catch (Problem e) {
            return e;
        } catch (GameFailure failure) {
            return Problem.of("dev.the_plugin", failure);
        } catch (IOException | UncheckedIOException e) {
            return new Problem(message("dev.not_built"), List.of(e.toString()));
        }
    }

    private Path pack() throws Problem, IOException {
        Path classes = scratch.path().resolve("classes");
        if (!seen.pom().equals(librariesOf)) {
            compiled = null;
            libraries = Libraries.of(project, scratch.path());
            librariesOf = seen.pom();
        }
        if (compiled == null || !compiled.sources().equals(seen.sources())) {
            compiled = null;
            Disk.deleteIfPossible(classes);
            javac.compile(seen.sources().keySet(), libraries, Files.createDirectories(classes));
            compiled = seen;
        }
        Path jar = scratch.path().resolve(++builds + ".jar");
        try (JarWriter out = new JarWriter(jar)) {
            out.addFiles(classes, filesIn(classes));
            out.addFiles(project.assets(), seen.assets().keySet());
            for (Path library : libraries) {
                out.addLibrary(library);
            }
        }
        return jar;
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    private Build describe(Path jar, long started) {
        Runner runner = runners.take();
        try {
            Description description = runner.describe(jar);
            description.warnings().forEach(log);
            List<GameInfo> games = description.games(language);
            GameInfo game = games.stream()
                    .filter(each -> gameId == null || each.id().equalsIgnoreCase(gameId))
                    .findFirst()
                    .orElseThrow(() -> BadInputException.unknown(
                            "game",
                            String.valueOf(gameId),
                            games.stream().map(GameInfo::id).toList()));
            return new Build.Ready(new InstalledGame(game, jar, "", project.root(), "", null), runner, started);
        } catch (RuntimeException e) {
            runner.close();
            runners.prepareSpare();
            throw e;
        }
    }

    /** From now on builds each save on a thread of its own, which also tells the receiver. */
    public void watch(Consumer<Build> receiver) {
        var unused = watcher.submit(() -> {
            while (!watcher.isShutdown()) {
                awaitSave();
                receiver.accept(rebuild());
            }
            return null;
        });
    }

    private Build rebuild() {
        try {
            return build();
        } catch (BadInputException e) {
            return new Problem(e);
        }
    }

    private void awaitSave() throws InterruptedException {
        while (project.look().equals(seen)) {
            Thread.sleep(LOOK_MILLIS);
        }
        do {
            seen = project.look();
            Thread.sleep(SETTLE_MILLIS);
        } while (!project.look().equals(seen));
    }

    @Override
    public void close() throws IOException {
        watcher.shutdownNow();
        scratch.close();
        javac.close();
    }
}
