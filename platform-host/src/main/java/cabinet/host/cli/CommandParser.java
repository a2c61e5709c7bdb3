package cabinet.host.cli;

import static cabinet.runtime.text.Messages.message;

import cabinet.host.plugins.Product;
import cabinet.host.plugins.Versions;
import cabinet.runtime.text.BadInputException;
import com.google.common.primitives.Longs;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Reads the command line.
 *
 * @param commands the class of each command's arguments, in the order of the help
 */
public record CommandParser(List<Class<?>> commands, Product product) {

    /** What the user asked for. */
    public sealed interface Request {}

    /** No command was named. */
    public record Launcher() implements Request {}

    /** The help or the version. */
    public record Text(String text) implements Request {}

    /** @param arguments an instance of a class that is nested in its {@link Subcommand} */
    public record Run(Object arguments) implements Request {}

    /**
     * Fills in the options too.
     *
     * @throws BadInputException for wrong usage
     */
    public Request parse(GlobalOptions options, String... words) {
        try {
            List<CommandLine> path = parser(options, words[0]).parseArgs(words).asCommandLineList();
            CommandLine last = path.get(path.size() - 1);
            if (path.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
                last.setResourceBundle(ResourceBundle.getBundle("cabinet.messages.help", Locale.ROOT))
                        .getCommandSpec()
                        .usageMessage()
                        .sortOptions(false)
                        .abbreviateSynopsis(true)
                        .width(100);

                return new Text(withOwnName(
                        last.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing()));
            } else if (path.stream().anyMatch(CommandLine::isVersionHelpRequested)) {
                return new Text("Cabinet " + Versions.CABINET);
            }
            return path.size() == 1 ? new Launcher() : new Run(last.getCommand());
        } catch (ParameterException e) {
            throw new BadInputException(explain(e));
        }
    }

    private CommandLine parser(GlobalOptions root, String firstWord) {
        CommandLine parser = new CommandLine(root);
        // Reading a command's annotations takes time, so a command named first is the only one to be read.
        List<Class<?>> named = commands.stream()
                .filter(command -> nameOf(command).equals(firstWord))
                .toList();
        for (Class<?> command : named.isEmpty() ? commands : named) {
            CommandLine each = new CommandLine(command);
            parser.addSubcommand(each.setUnmatchedOptionsArePositionalParams(command == ToolCommand.Arguments.class));
        }
        product.onlyGame()
                .ifPresent(id -> parser.setDefaultValueProvider(
                        argument -> argument.paramLabel().equals("GAME") ? id : null));
        return parser.setExpandAtFiles(false)
                .setPosixClusteredShortOptionsAllowed(false)
                .setOverwrittenOptionsAllowed(true)
                .registerConverter(Integer.class, word -> (int) wholeNumber(word, Integer.MIN_VALUE, Integer.MAX_VALUE))
                .registerConverter(Long.class, word -> wholeNumber(word, Long.MIN_VALUE, Long.MAX_VALUE));
    }

    private static String nameOf(Class<?> command) {
        return command.getAnnotation(CommandLine.Command.class).name();
    }

    private static long wholeNumber(String word, long min, long max) {
        Long value = Longs.tryParse(word.strip().replaceFirst("^\\+", ""));
        if (value == null || value < min || value > max) {
            throw new TypeConversionException(message("cli.not_whole_number", word, max));
        }
        return value;
    }

    private String explain(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        String message = String.valueOf(mistake.getMessage());
        if (mistake instanceof UnmatchedArgumentException unmatched
                && command.getParent() == null
                && !unmatched.isUnknownOption()) {
            List<String> known = commands.stream().map(CommandParser::nameOf).toList();
            message = String.valueOf(BadInputException.unknown(
                            "command", unmatched.getUnmatched().get(0), known)
                    .getMessage());
        }
        return message(
                "cli.see_help", message, withOwnName(command.getCommandSpec().qualifiedName()));
    }

    /** The help's keys begin with the command's name, so for picocli an exported game is still "cabinet". */
    private String withOwnName(String text) {
        return text.replaceFirst("cabinet", product.onlyGame().orElse("cabinet"));
    }
}
