package cabinet.host.cli;

import cabinet.host.plugins.Versions;
import cabinet.runtime.run.GameFailure;
import cabinet.runtime.text.BadInputException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads the command line, runs the command that it names, and turns the outcome into a message and an exit status. */
public final class Cli {
    private static final Set<String> NEED_A_CHILD = Set.of("play", "replay", "run", "verify", "tool", "dev");
    private static final Set<String> NEED_NO_CHILD = Set.of("--in-process", "--debug", "--help", "-h", "--version");

    private final Subcommand launcher;
    private final List<Subcommand> commands;

    /**
     * @param launcher what {@code cabinet} alone does
     * @param commands in the order of the help; each is used once
     */
    public Cli(Subcommand launcher, List<Subcommand> commands) {
        this.launcher = launcher;
        this.commands = commands;
    }

    /** Returns the exit status. */
    public int run(Streams streams, String... arguments) {
        RootCommand root = new RootCommand();
        List<String> words = List.of(arguments);
        try (Context context = new Context(root.options, streams)) {
            if (!Collections.disjoint(words, NEED_A_CHILD) && Collections.disjoint(words, NEED_NO_CHILD)) {
                context.startChildEarly();
            }
            // The plainest start need not wait for the parser to read its annotations.
            return words.isEmpty()
                    ? launcher.run(context)
                    : perform(parser(root, words).parseArgs(arguments), context);
        } catch (ParameterException e) {
            streams.warn(explain(e));
            return Subcommand.MISUSED;
        } catch (BadInputException e) {
            streams.warn(String.valueOf(e.getMessage()));
            return Subcommand.MISUSED;
        } catch (GameFailure failure) {
            streams.warn((failure.reason() + "\n" + failure.trace()).stripTrailing());
            return failure.isRefusal() ? Subcommand.MISUSED : Subcommand.FAILED;
        } catch (RuntimeException | OutOfMemoryError | LinkageError e) {
            streams.warn("Cabinet itself failed: " + e
                    + Stream.of(e.getStackTrace())
                            .filter(frame -> frame.getClassName().startsWith("cabinet."))
                            .limit(3)
                            .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                            .collect(Collectors.joining(", ", " (", ")")));
            return Subcommand.FAILED;
        }
    }

    private CommandLine parser(RootCommand root, List<String> words) {
        CommandLine parser = new CommandLine(root);
        // Reading a command's annotations takes time, so a command named first is the only one to be read.
        List<Subcommand> named = commands.stream()
                .filter(command -> !words.isEmpty() && nameOf(command).equals(words.get(0)))
                .toList();
        for (Subcommand command : named.isEmpty() ? commands : named) {
            CommandLine each = new CommandLine(command);
            parser.addSubcommand(each.setUnmatchedOptionsArePositionalParams(command instanceof ToolCommand));
        }
        return parser.setExpandAtFiles(false)
                .setPosixClusteredShortOptionsAllowed(false)
                .setOverwrittenOptionsAllowed(true)
                .registerConverter(Integer.class, word -> (int) wholeNumber(word, Integer.MIN_VALUE, Integer.MAX_VALUE))
                .registerConverter(Long.class, word -> wholeNumber(word, Long.MIN_VALUE, Long.MAX_VALUE));
    }

    private static String nameOf(Subcommand command) {
        return command.getClass().getAnnotation(CommandLine.Command.class).name();
    }

    private static long wholeNumber(String word, long min, long max) {
        try {
            long value = Long.parseLong(word.strip());
            if (value >= min && value <= max) {
                return value;
            }
        } catch (NumberFormatException e) {
            // The same advice serves.
        }
        throw new TypeConversionException("'" + word + "' is not a whole number up to " + max);
    }

    private int perform(ParseResult parsed, Context context) {
        List<CommandLine> path = parsed.asCommandLineList();
        CommandLine last = path.get(path.size() - 1);
        if (path.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
            last.getCommandSpec()
                    .usageMessage()
                    .sortOptions(false)
                    .abbreviateSynopsis(true)
                    .width(100);
            context.print(last.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
            return Subcommand.DONE;
        } else if (path.stream().anyMatch(CommandLine::isVersionHelpRequested)) {
            context.print("Cabinet " + Versions.CABINET);
            return Subcommand.DONE;
        }
        Object command = last.getCommand();
        return (command instanceof Subcommand chosen ? chosen : launcher).run(context);
    }

    private String explain(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        String message = String.valueOf(mistake.getMessage());
        if (mistake instanceof UnmatchedArgumentException unmatched
                && command.getParent() == null
                && !unmatched.isUnknownOption()) {
            List<String> known = commands.stream().map(Cli::nameOf).toList();
            message = String.valueOf(BadInputException.unknown(
                            "command", unmatched.getUnmatched().get(0), known)
                    .getMessage());
        }
        return message + "\nSee '" + command.getCommandSpec().qualifiedName() + " --help'.";
    }
}
