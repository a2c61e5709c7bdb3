package cabinet.host.cli;

import cabinet.host.files.Home;
import cabinet.host.plugins.InstalledGame;
import cabinet.host.plugins.PluginFolders;
import cabinet.host.plugins.PluginLibrary;
import cabinet.host.saves.Store;
import cabinet.host.settings.Settings;
import cabinet.host.store.ClassArchive;
import cabinet.runtime.remote.ChildOptions;
import cabinet.runtime.remote.Runner;
import cabinet.runtime.remote.Runners;
import cabinet.runtime.run.GameFailure;
import cabinet.runtime.text.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What commands share. Each part is made when first asked for, and closed when the command has ended. */
public final class Context implements AutoCloseable {
    private final GlobalOptions options;
    private final Streams streams;
    private final Runners children;
    private final ClassArchive classArchive = new ClassArchive(System.getProperties());
    private volatile Consumer<String> onProblem;
    private volatile Consumer<String> onGameOutput;
    private volatile @Nullable Settings obeyed;
    private boolean ignoresSettings;
    private @Nullable Home home;
    private @Nullable Store store;
    private @Nullable PluginLibrary library;
    private @Nullable Redirection redirection;

    Context(GlobalOptions options, Streams streams) {
        this.options = options;
        this.streams = streams;
        onProblem = streams::warn;
        onGameOutput = streams::warn;
        children = Runners.inChildren(this::childOptions);
    }

    private ChildOptions childOptions() {
        Settings settings = obeyed;
        return new ChildOptions(
                settings == null ? ChildOptions.DEFAULT_HEAP_MEGABYTES : settings.heapMegabytes(),
                classArchive.childArguments(),
                line -> onGameOutput.accept(line));
    }

    /** Starts a child before the options have been read, so that both JVMs start side by side. */
    void startChildEarly() {
        children.prepareSpare();
    }

    public ClassArchive classArchive() {
        return classArchive;
    }

    public Streams streams() {
        return streams;
    }

    /** Writes a line of results to standard output. */
    public void print(String line) {
        streams.print(line);
    }

    /** Writes a line to standard error. */
    public void warn(String line) {
        streams.warn(line);
    }

    /** Sends what the store could not read or save here, on any thread, in place of standard error. */
    public void tellProblemsTo(Consumer<String> receiver) {
        onProblem = receiver;
    }

    /** Sends the lines that games print here, on any thread, in place of standard error. */
    public void sendGameOutputTo(Consumer<String> receiver) {
        onGameOutput = receiver;
    }

    /** Makes {@link #runners} and {@link #library} leave the settings unread. Call it before either. */
    public synchronized void ignoreSettings() {
        ignoresSettings = true;
    }

    public boolean inProcess() {
        return options.inProcess;
    }

    public synchronized Home home() {
        if (home == null) {
            home = Home.locate(options.home);
            if (Files.isRegularFile(home.data())) {
                throw new BadInputException("The home " + home.data() + " is a file, not a folder.");
            }
        }
        return home;
    }

    public synchronized Store store() {
        if (store == null) {
            store = new Store(home(), problem -> onProblem.accept(problem));
        }
        return store;
    }

    public synchronized Runners runners() {
        if (obeyed == null && !ignoresSettings) {
            obeyed = store().settings();
        }
        if (!options.inProcess) {
            return children;
        }
        if (redirection == null) {
            redirection = new Redirection(line -> onGameOutput.accept(line));
        }
        return Runners.inProcess();
    }

    /** Those given with {@code --plugins}, else the default ones. */
    public List<Path> pluginFolders() {
        for (Path folder : options.plugins) {
            if (!Files.isDirectory(folder)) {
                throw new BadInputException("--plugins needs a folder, and " + folder
                        + (Files.exists(folder) ? " is a file." : " does not exist."));
            }
        }
        return options.plugins.isEmpty()
                ? PluginFolders.defaults(home())
                : options.plugins.stream()
                        .map(folder -> folder.toAbsolutePath().normalize())
                        .toList();
    }

    /** The library of {@link #pluginFolders}, neither scanned nor watching yet. */
    public synchronized PluginLibrary library() {
        return library != null ? library : libraryOf(pluginFolders());
    }

    /** Makes {@link #library} one of other folders. Call it first. */
    public synchronized PluginLibrary libraryOf(List<Path> folders) {
        if (library != null) {
            throw new IllegalStateException("The library is already open");
        }
        Runners runners = runners();
        Settings settings = obeyed;
        library = new PluginLibrary(
                folders, home().jarCache(), runners, settings == null ? Set::of : settings::disabledPlugins);
        return library;
    }

    /** Waits for the game that the user named; see {@link PluginSnapshot#game}. */
    public InstalledGame game(String id) {
        return library().scanFor(id.toLowerCase(Locale.ROOT)).game(id);
    }

    /** Lends a fresh runner for some work on a game. A failure comes out with the game's name and file in its reason. */
    public <T> T withRunner(InstalledGame game, Function<Runner, T> work) {
        try (Runner runner = runners().take()) {
            return work.apply(runner);
        } catch (GameFailure failure) {
            throw new GameFailure(
                    failure.about(game.info().title() + " (" + game.file() + ")"),
                    failure.trace(),
                    failure.isRefusal());
        }
    }

    @Override
    public synchronized void close() {
        if (library != null) {
            library.close();
        }
        children.close();
        classArchive.close();
        if (store != null) {
            store.close();
        }
        if (redirection != null) {
            redirection.close();
        }
    }
}
