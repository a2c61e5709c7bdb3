package cabinet.runtime.trial;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One play to be made in a child. It travels as the arguments of a tool call.
 *
 * @param input a journal of player input alone
 * @param recorded the journal that {@link Manner#LIVE} makes of it
 * @param hurried whether a live play that is slow, as with much background work, may stop early
 * @param detailed whether the trace holds each state in words, beside its hash
 */
public record Trial(
        Manner manner, Path input, Path recorded, boolean hurried, boolean detailed, Map<String, String> cosmetics) {
    /** No plugin can declare a tool of this name. */
    public static final String TOOL = "#trial";

    private static final int FIXED_ARGUMENTS = 5;

    public List<String> arguments() {
        List<String> arguments = new ArrayList<>(List.of(
                manner.name(),
                input.toString(),
                recorded.toString(),
                Boolean.toString(hurried),
                Boolean.toString(detailed)));
        cosmetics.forEach((id, value) -> arguments.addAll(List.of(id, value)));
        return arguments;
    }

    static Trial of(List<String> arguments) {
        Map<String, String> cosmetics = new TreeMap<>();
        for (int i = FIXED_ARGUMENTS; i < arguments.size(); i += 2) {
            cosmetics.put(arguments.get(i), arguments.get(i + 1));
        }
        return new Trial(
                Manner.valueOf(arguments.get(0)),
                Path.of(arguments.get(1)),
                Path.of(arguments.get(2)),
                Boolean.parseBoolean(arguments.get(3)),
                Boolean.parseBoolean(arguments.get(4)),
                cosmetics);
    }
}
