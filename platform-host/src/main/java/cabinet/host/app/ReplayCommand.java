package cabinet.host.app;

import cabinet.host.cli.Context;
import cabinet.host.cli.Subcommand;
import cabinet.host.screens.Starter;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.text.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "replay", description = "Watches a replay.")
final class ReplayCommand implements Subcommand {
    @Parameters(paramLabel = "FILE", description = "A replay, as 'cabinet scores' lists them.")
    private Path file = Path.of("");

    @Override
    public int run(Context context) {
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(file + (Files.exists(file) ? " is not a file." : " does not exist."));
        }
        Replay replay;
        try {
            replay = Starter.read(file);
        } catch (BadInputException e) {
            context.warn(String.valueOf(e.getMessage()));
            return FAILED;
        }
        context.library().scanFor(replay.header().game());
        return WindowApp.run(context, app -> new Starter(app).watch(replay));
    }
}
