package cabinet.host.cli;

import cabinet.host.plugins.InstalledGame;
import cabinet.runtime.remote.ToolCall;
import cabinet.runtime.text.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code cabinet tool}. */
@Command(name = "tool", description = "Runs a tool that comes with a game.")
public final class ToolCommand implements Subcommand {
    private static final int HIGHEST_STATUS = 125;

    @Parameters(index = "0", paramLabel = "GAME", description = "The game's id.")
    private String gameId = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "NAME",
            description = "The tool; leave it out to see the game's tools.")
    private @Nullable String name;

    @Parameters(
            index = "2..*",
            paramLabel = "ARG",
            description = "For the tool. After --, even Cabinet's own options are.")
    private List<String> arguments = new ArrayList<>();

    @Override
    public int run(Context context) {
        InstalledGame game = context.game(gameId);
        Map<String, String> tools = game.info().tools();
        if (name == null) {
            context.warn(game.info().title() + (tools.isEmpty() ? " has no tools." : " has these tools; name one."));
            tools.forEach((tool, description) -> context.warn("  " + tool + ": " + description));
            return MISUSED;
        }
        String tool = name.toLowerCase(Locale.ROOT);
        if (!tools.containsKey(tool)) {
            throw BadInputException.unknown("tool", name, tools.keySet());
        }
        String id = game.info().id();
        ToolCall call = new ToolCall(game.jar(), context.home().gameCache(id), id, tool, arguments);
        try (ToolConsole console = new ToolConsole(context.streams())) {
            int status = context.withRunner(game, runner -> runner.tool(call, console));
            return status >= 0 && status <= HIGHEST_STATUS ? status : FAILED;
        }
    }
}
