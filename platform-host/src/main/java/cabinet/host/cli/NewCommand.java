package cabinet.host.cli;

import static cabinet.runtime.text.Messages.message;

import cabinet.host.author.template.NewProject;
import cabinet.runtime.text.BadInputException;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code cabinet new}. */
public record NewCommand(NewCommand.Arguments arguments, Streams streams) implements Subcommand {
    @Command(name = "new")
    public static final class Arguments {
        @Parameters(paramLabel = "DIR")
        private Path folder = Path.of("");
    }

    @Inject
    public NewCommand {}

    @Override
    public int run() {
        Path source;
        try {
            source = new NewProject(NewProject.installedKit()).create(arguments.folder);
        } catch (IOException e) {
            throw new BadInputException(message(
                    "cli.cannot_make",
                    arguments.folder,
                    e instanceof AccessDeniedException
                            ? message("cli.permission_denied")
                            : String.valueOf(e.getMessage())));
        }
        streams.print(message("cli.made", source, arguments.folder));
        return DONE;
    }
}
