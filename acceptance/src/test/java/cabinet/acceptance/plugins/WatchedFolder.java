package cabinet.acceptance.plugins;

import cabinet.acceptance.desktop.Await;
import cabinet.host.plugins.InstalledGame;
import cabinet.host.plugins.PluginLibrary;
import cabinet.host.plugins.PluginSnapshot;
import cabinet.runtime.process.Runners;
import cabinet.runtime.protocol.Runner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A library that watches a scratch folder, as the window's does. */
abstract class WatchedFolder {
    final List<String> notices = new CopyOnWriteArrayList<>();
    final Set<String> switchedOff = ConcurrentHashMap.newKeySet();

    Path scratch;
    Path folder;
    PluginLibrary library;

    Runners runners;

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
