package cabinet.host.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code cabinet} itself. */
@Command(
        name = "cabinet",
        description = "Plays games that come as plugins. With no command, it opens the launcher.",
        synopsisSubcommandLabel = "[COMMAND]",
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:Done",
            "1:A game crashed or hung, a replay or check failed, or there is no window",
            "2:Wrong usage or bad input"
        })
final class RootCommand {
    @Mixin
    final GlobalOptions options;

    RootCommand(GlobalOptions options) {
        this.options = options;
    }
}
