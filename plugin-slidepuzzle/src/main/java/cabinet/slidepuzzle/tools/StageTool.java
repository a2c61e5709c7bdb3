package cabinet.slidepuzzle.tools;

import cabinet.api.Terminal;
import cabinet.api.Tool;
import cabinet.slidepuzzle.stages.Stage;
import cabinet.slidepuzzle.stages.StageMaker;
import java.util.List;
import java.util.regex.Pattern;

/** Prints stages with their pars and shortest solutions. */
public final class StageTool implements Tool {
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,18}");

    @Override
    public int run(Terminal terminal) {
        List<String> arguments = terminal.arguments();
        if (arguments.isEmpty() || arguments.size() > 2) {
            return refuse(terminal, "Give one stage number, or two.");
        }
        for (String argument : arguments) {
            long number = NUMBER.matcher(argument).matches() ? Long.parseLong(argument) : 0;
            if (number < 1 || number > Integer.MAX_VALUE) {
                return refuse(
                        terminal,
                        "A stage is a whole number from 1 to " + Integer.MAX_VALUE + ", not \"" + argument + "\".");
            }
        }
        int first = Integer.parseInt(arguments.get(0));
        int last = Integer.parseInt(arguments.get(arguments.size() - 1));
        if (last < first) {
            return refuse(terminal, "The last stage, " + last + ", comes before the first, " + first + ".");
        }
        for (long number = first; number <= last && !terminal.cancelled(); number++) {
            Stage stage = StageMaker.make((int) number);
            terminal.print(number + "\t" + stage.board() + "\t" + stage.par() + "\t" + stage.solution());
        }
        return 0;
    }

    private static int refuse(Terminal terminal, String reason) {
        terminal.warn(reason + " Usage: stage FIRST [LAST]");
        return 2;
    }
}
