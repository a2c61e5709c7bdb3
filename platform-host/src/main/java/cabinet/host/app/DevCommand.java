package cabinet.host.app;

import static java.util.Objects.requireNonNull;

import cabinet.host.cli.Context;
import cabinet.host.cli.RunOptions;
import cabinet.host.cli.Subcommand;
import cabinet.host.dev.Build;
import cabinet.host.dev.Builder;
import cabinet.host.dev.DevRun;
import cabinet.host.dev.DevScreen;
import cabinet.host.dev.Planner;
import cabinet.host.dev.Project;
import cabinet.runtime.text.BadInputException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "dev", description = "Plays a plugin project, rebuilding and reloading it on every save.")
final class DevCommand implements Subcommand {
    private static final String RESTARTED = "cabinet.debugging";
    private static final int LAST_PORT = 65_535;

    @Parameters(paramLabel = "DIR", description = "The project: a folder with src/main/java.")
    private Path folder = Path.of("");

    @Option(names = "--game", paramLabel = "ID", order = 0, description = "The game; by default the plugin's first.")
    private @Nullable String gameId;

    @Mixin
    private final RunOptions options = new RunOptions();

    @Option(names = "--debug", order = 10, description = "Let a debugger attach. It stays attached through reloads.")
    private boolean debug;

    @Option(names = "--port", paramLabel = "N", order = 11, description = "For --debug, on localhost; 5005 by default.")
    private Integer port = 5005;

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public int run(Context context) {
        Project project = Project.in(folder);
        try {
            return debug && !Boolean.getBoolean(RESTARTED) ? restartForDebugger() : develop(project, context);
        } catch (IOException e) {
            context.warn("Cannot start: " + e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return FAILED;
    }

    /** One process holds every version of the game, so the debugger's connection outlasts them. */
    private int restartForDebugger() throws IOException, InterruptedException {
        if (port < 0 || port > LAST_PORT) {
            throw new BadInputException("--port must be from 0, for any free one, to " + LAST_PORT + ".");
        }
        // The agent itself would die of a busy port with a native error.
        try (ServerSocket free = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        } catch (IOException e) {
            throw new BadInputException(
                    "Port " + port + " cannot be used: " + e.getMessage() + ". Name another with --port.");
        }
        List<String> jvmArguments = new ArrayList<>(List.of(
                "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,address=127.0.0.1:" + port,
                "-D" + RESTARTED + "=true"));
        jvmArguments.addAll(Restart.jvmArguments());
        if (FirstThread.isNeeded()) {
            jvmArguments.add(FirstThread.FLAG);
        }
        List<String> arguments = new ArrayList<>(
                requireNonNull(spec).root().commandLine().getParseResult().originalArgs());
        arguments.remove("--in-process");
        arguments.add(0, "--in-process");
        return Restart.run(Restart.command(jvmArguments, arguments));
    }

    private int develop(Project project, Context context) throws IOException {
        Planner planner = game -> options.plan(game, context::warn);
        try (Builder builder = new Builder(project, context.runners(), gameId, context::warn)) {
            Build first = builder.build();
            if (first instanceof Build.Ready ready) {
                planner.plan(ready.game().info());
            }
            return WindowApp.runAlone(context, app -> {
                context.sendGameOutputTo(context::warn);
                DevRun run = new DevRun(app, planner, options.seed(), context.runners(), context::warn);
                run.take(first);
                app.navigator().open(new DevScreen(app, run));
                builder.watch(build -> app.mainThread().execute(() -> run.take(build)));
            });
        }
    }
}
