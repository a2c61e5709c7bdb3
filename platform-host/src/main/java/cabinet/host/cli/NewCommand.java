package cabinet.host.cli;

import static cabinet.runtime.text.Messages.message;

import cabinet.host.author.template.NewProject;
import cabinet.host.author.template.Template;
import cabinet.runtime.text.BadInputException;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cabinet new}. */
public record NewCommand(NewCommand.Arguments arguments, Streams streams) implements Subcommand {
    @Command(name = "new")
    public static final class Arguments {
        @Parameters(paramLabel = "DIR")
        private Path folder = Path.of("");

        @Option(names = "--kotlin", order = 0)
        private boolean kotlin;

        @Option(names = "--gradle", order = 1)
        private boolean gradle;

        @Option(names = "--pixel-art", order = 2)
        private boolean pixelArt;
    }

    @Inject
    public NewCommand {}

    @Override
    public int run() {
        Template template = new Template(arguments.kotlin, arguments.gradle, arguments.pixelArt);
        Path source;
        try {
            source = new NewProject(NewProject.installedKit()).create(arguments.folder, template);
        } catch (IOException e) {
            throw new BadInputException(message(
                    "cli.cannot_make",
                    arguments.folder,
                    e instanceof AccessDeniedException
                            ? message("cli.permission_denied")
                            : String.valueOf(e.getMessage())));
        }
        streams.print(message("cli.made", source, arguments.folder, template.buildCommand()));
        return DONE;
    }
}
