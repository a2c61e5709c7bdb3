package cabinet.host.app;

import cabinet.host.cli.Cli;
import cabinet.host.cli.ListCommand;
import cabinet.host.cli.RunCommand;
import cabinet.host.cli.ScoresCommand;
import cabinet.host.cli.Streams;
import cabinet.host.cli.ToolCommand;
import cabinet.host.cli.VerifyCommand;
import java.util.List;

/** Starts Cabinet. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // Exits, rather than returns, because a game in this process may have left threads behind.
        System.exit(cli().run(Streams.ofProcess(), arguments));
    }

    /** The whole command line, for one use. */
    public static Cli cli() {
        return new Cli(
                new ListCommand(),
                List.of(
                        new ListCommand(),
                        new RunCommand(),
                        new VerifyCommand(),
                        new ScoresCommand(),
                        new ToolCommand()));
    }
}
