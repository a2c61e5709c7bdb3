package cabinet.host.cli;

import cabinet.host.check.CheckOptions;
import cabinet.host.check.Play;
import cabinet.host.check.PluginCheck;
import cabinet.host.plugins.InstalledGame;
import cabinet.host.plugins.PluginFile;
import cabinet.host.plugins.PluginSnapshot;
import cabinet.runtime.catalog.RunPlan;
import cabinet.runtime.journal.Header;
import cabinet.runtime.script.InputScript;
import cabinet.runtime.text.BadInputException;
import cabinet.runtime.text.LineReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cabinet check}. */
@Command(
        name = "check",
        description = "Checks a plugin for crashes, and for anything that would break its replays.",
        footer = "%nIt plays every mode on random input. With --script it plays that, on the given run options.")
public final class CheckCommand implements Subcommand {
    private static final int MOST_SECONDS = 3600;

    @Parameters(paramLabel = "JAR", description = "The plugin.")
    private Path jar = Path.of("");

    @Option(names = "--game", paramLabel = "ID", order = 0, description = "Check this game of the jar alone.")
    private @Nullable String gameId;

    @Mixin
    private RunOptions runOptions = new RunOptions();

    @Option(names = "--seconds", paramLabel = "N", order = 10, description = "Of play in each run; 30 by default.")
    private Integer seconds = 30;

    @Option(names = "--script", paramLabel = "FILE", order = 11, description = "The input; - is standard input.")
    private @Nullable String script;

    @Override
    public int run(Context context) {
        if (!Files.isRegularFile(jar)) {
            throw new BadInputException(
                    Files.isDirectory(jar)
                            ? jar + " is a folder. Name the plugin's jar, which 'mvn package' puts in target."
                            : "There is no file " + jar + ".");
        } else if (seconds < 1 || seconds > MOST_SECONDS) {
            throw new BadInputException("--seconds must be from 1 to " + MOST_SECONDS + ".");
        } else if (script == null && (runOptions.hasStage() || runOptions.hasAssignments())) {
            throw new BadInputException("--stage and --set go with --script. Random play picks its own.");
        }
        context.ignoreSettings();
        PluginFile plugin =
                context.libraryOf(List.of()).read(jar.toAbsolutePath().normalize());
        CheckOptions options = new CheckOptions(
                runOptions.seed().orElse(0), seconds, context.home().cache().resolve("check"));
        try {
            return check(new PluginCheck(plugin, options, context::print), gamesOf(plugin), context) ? DONE : FAILED;
        } catch (IOException e) {
            context.warn("The check could not use its temporary folder: " + e.getMessage());
            return FAILED;
        }
    }

    private List<InstalledGame> gamesOf(PluginFile plugin) {
        return gameId == null || plugin.games().isEmpty()
                ? plugin.games()
                : List.of(new PluginSnapshot(List.of(plugin), plugin.games()).game(gameId));
    }

    private boolean check(PluginCheck check, List<InstalledGame> games, Context context) throws IOException {
        if (script == null || games.isEmpty()) {
            return check.playAtRandom(
                    games,
                    game -> runOptions.hasMode()
                            ? List.of(runOptions.plan(game, context::warn).mode())
                            : game.modes());
        } else if (games.size() > 1) {
            throw new BadInputException("This jar lists several games. Name the script's with --game.");
        }
        RunPlan plan = runOptions.plan(games.get(0).info(), context::warn);
        try (LineReader lines = LineReader.open(script, context.streams().in())) {
            Header header = plan.header(runOptions.seed().orElse(0), "", 0, Map.of());
            return check.play(games.get(0), Play.scripted(InputScript.read(header, lines), plan));
        }
    }
}
