package cabinet.acceptance.plugins;

import org.junit.jupiter.api.BeforeEach;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.nio.file.Files;
import java.io.IOException;
import cabinet.host.plugins.InstalledGame;
import java.util.List;
import java.nio.file.Path;
import cabinet.host.plugins.PluginLibrary;
import cabinet.host.plugins.PluginSnapshot;
import java.util.function.Predicate;
import cabinet.runtime.remote.Runner;
import cabinet.runtime.remote.Runners;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import cabinet.acceptance.desktop.Await;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.params.provider.CsvSource;
import java.util.EnumSet;
import org.junit.jupiter.api.condition.OS;
import cabinet.acceptance.jars.PluginJar;
import org.junit.jupiter.api.AfterEach;

/** A library that watches a scratch folder, as the window's does. */
abstract class WatchedFolder {
    final List<String> notices = new CopyOnWriteArrayList<>();
    final Set<String> switchedOff = ConcurrentHashMap.newKeySet();

    Path scratch;
    Path folder;
    PluginLibrary library;

    private Runners runners;

    @BeforeEach
    void useScratchFolder(@TempDir Path temporary) throws IOException {
        scratch = temporary;
        folder = Files.createDirectory(temporary.resolve("plugins"));
        watchWith(Runners.inProcess());
    }

    @AfterEach
    void stopWatching() {
        if (library != null) {
            library.close();
            runners.close();
        }
    }

    /** Starts anew on the same folder and cache. */
    void watchWith(Runners newRunners) {
        stopWatching();
        runners = newRunners;
        library = new PluginLibrary(List.of(folder), scratch.resolve("cache"), runners, () -> switchedOff);
        library.watch(() -> {}, notices::add);
        Await.until("the first look", library::isSettled);
    }

    PluginSnapshot await(String what, Predicate<PluginSnapshot> test) {
        return Await.until(
                what,
                () -> {
                    library.refresh();
                    return library.snapshot();
                },
                test);
    }

    InstalledGame awaitGame(String id, String version) {
        return await(
                        id + " " + version,
                        plugins -> plugins.find(id)
                                .filter(game -> game.version().equals(version))
                                .isPresent())
                .game(id);
    }

    void awaitNotice(String text) {
        Await.until("the notice " + text, () -> notices, all -> all.contains(text));
    }

    /** A runner with a live run of the game at tick 0. */
    Runner start(InstalledGame game) {
        Runner runner = runners.take();
        runner.send(Runs.open(game.jar(), game.info(), false));
        return runner;
    }
}
