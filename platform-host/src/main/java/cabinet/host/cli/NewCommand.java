package cabinet.host.cli;

import cabinet.host.kit.NewProject;
import cabinet.runtime.text.BadInputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code cabinet new}. */
@Command(name = "new", description = "Makes a plugin project with a small game to start from.")
public final class NewCommand implements Subcommand {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder. Its name becomes the game's id.")
    private Path folder = Path.of("");

    @Override
    public int run(Context context) {
        Path source;
        try {
            source = new NewProject(NewProject.installedKit()).create(folder);
        } catch (IOException e) {
            throw new BadInputException("Cannot make " + folder + ": "
                    + (e instanceof AccessDeniedException ? "permission denied" : e.getMessage()) + ".");
        }
        context.print("Made " + source + "\nIn " + folder
                + ", play it with 'cabinet dev .', or make its jar with 'mvn package'.");
        return DONE;
    }
}
