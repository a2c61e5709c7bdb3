package cabinet.host.app;

import cabinet.host.cli.CheckCommand;
import cabinet.host.cli.Cli;
import cabinet.host.cli.ListCommand;
import cabinet.host.cli.NewCommand;
import cabinet.host.cli.RunCommand;
import cabinet.host.cli.ScoresCommand;
import cabinet.host.cli.Streams;
import cabinet.host.cli.ToolCommand;
import cabinet.host.cli.VerifyCommand;
import cabinet.host.plugins.PluginFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Starts Cabinet. */
public final class Main {
    private static final String NATIVES = "org.lwjgl.librarypath";

    private Main() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        findNatives();
        // Exits, rather than returns, because a game in this process may have left threads behind.
        System.exit(FirstThread.restartIfNeeded(arguments).orElseGet(() -> cli().run(Streams.ofProcess(), arguments)));
    }

    /** A build unpacks them beside the libraries. The launcher script says where, but nothing else that starts Cabinet does. */
    private static void findNatives() {
        if (System.getProperty(NATIVES) == null) {
            Path natives = PluginFolders.codeOf(Main.class).resolveSibling("lib/natives");
            if (Files.isDirectory(natives)) {
                System.setProperty(NATIVES, natives.toString());
            }
        }
    }

    /** The whole command line, for one use. */
    public static Cli cli() {
        LogFile.stop();
        return new Cli(
                new LauncherCommand(),
                List.of(
                        new PlayCommand(),
                        new ListCommand(),
                        new RunCommand(),
                        new ReplayCommand(),
                        new VerifyCommand(),
                        new ScoresCommand(),
                        new ToolCommand(),
                        new NewCommand(),
                        new DevCommand(),
                        new CheckCommand()));
    }
}
