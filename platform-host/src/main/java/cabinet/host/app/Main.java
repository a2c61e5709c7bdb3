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
import java.io.IOException;
import java.util.List;

/** Starts Cabinet. */
public final class Main {
    private Main() {}

    public static void main(String[] given) throws IOException, InterruptedException {
        String[] arguments = WindowsScript.adopt(given);
        NativeLibraries.locate();
        // Exits, rather than returns, because a game in this process may have left threads behind.
        System.exit(FirstThread.restartIfNeeded(arguments).orElseGet(() -> cli().run(Streams.ofProcess(), arguments)));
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
