package cabinet.host.cli;

import static cabinet.runtime.text.Messages.message;

import cabinet.runtime.journal.Kept;
import cabinet.runtime.journal.SavedValues;
import cabinet.runtime.text.BadInputException;
import cabinet.runtime.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Option;

/** A mixin for the commands that read no progress, with which a run is given some. */
public final class KeptOptions {
    private static final int MOST_REMEMBERED = 65_536;

    @Option(names = "--remember", paramLabel = "KEY=VALUE", order = 5)
    private List<String> remembered = new ArrayList<>();

    @Option(names = "--saved", paramLabel = "KEY=VALUE", order = 6)
    private List<String> saved = new ArrayList<>();

    /** @throws BadInputException for a word that is no KEY=VALUE, or more than a game can keep */
    public Kept kept() {
        return new Kept(
                values("--remember", remembered, MOST_REMEMBERED),
                values("--saved", saved, SavedValues.MOST_CHARACTERS));
    }

    private static Map<String, String> values(String option, List<String> words, int mostCharacters) {
        Map<String, String> values = new TreeMap<>();
        for (String word : words) {
            String[] sides = word.split("=", 2);
            if (sides.length < 2) {
                throw new BadInputException(message("cli.bad_kept", option, PlainText.line(word, 80)));
            }
            values.put(sides[0], sides[1]);
        }
        values.values().removeIf(String::isEmpty);
        if (values.entrySet().stream()
                        .mapToLong(each ->
                                (long) each.getKey().length() + each.getValue().length())
                        .sum()
                > mostCharacters) {
            throw new BadInputException(message("cli.too_much_kept", option, mostCharacters));
        }
        return values;
    }
}
