package cabinet.host.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that are accepted anywhere on the command line. */
final class GlobalOptions {
    @Option(
            names = "--home",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            order = 101,
            description = "Keep settings, records, replays and caches here (or set CABINET_HOME).")
    @Nullable
    Path home;

    @Option(
            names = "--plugins",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            order = 102,
            description = "Look for plugins here, in place of the default folders. Repeatable.")
    List<Path> plugins = new ArrayList<>();

    @Option(
            names = "--in-process",
            scope = ScopeType.INHERIT,
            order = 103,
            description = "Run plugins inside Cabinet's own process, for a debugger.")
    boolean inProcess;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 104,
            description = "Show this help.")
    boolean help;

    @Option(
            names = "--version",
            versionHelp = true,
            scope = ScopeType.INHERIT,
            order = 105,
            description = "Show the version.")
    boolean version;
}
