package cabinet.host.cli;

import cabinet.host.records.Records;
import cabinet.host.records.RunRecord;
import cabinet.runtime.text.BadInputException;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cabinet scores}. */
@Command(name = "scores", description = "Prints every finished run of a game, oldest first.")
public final class ScoresCommand implements Subcommand {
    @Parameters(paramLabel = "GAME", description = "The game's id. Its plugin need not be installed any more.")
    private String game = "";

    @Option(names = "--json", description = "Print one JSON array.")
    private boolean json;

    @Option(names = "--csv", description = "Print CSV for a spreadsheet, with a column for each fact.")
    private boolean csv;

    @Override
    public int run(Context context) {
        if (json && csv) {
            throw new BadInputException("Choose either --json or --csv.");
        }
        Records records = context.store().records();
        Optional<List<RunRecord>> runs =
                records.allIfReadable(game.toLowerCase(Locale.ROOT)).join();
        if (runs.isEmpty()) {
            return FAILED;
        }
        if (runs.get().isEmpty()) {
            String title = installedTitle(context, records);
            if (!json && !csv) {
                context.warn("No run of " + title + " has been finished yet.");
                return DONE;
            }
        }
        context.print(written(new ScoreSheet(runs.get())));
        return DONE;
    }

    /** Tells a game that was never finished from a mistyped one. */
    private String installedTitle(Context context, Records records) {
        try {
            return context.game(game).info().title();
        } catch (BadInputException unknown) {
            List<String> recorded = records.games().join();
            throw recorded.isEmpty()
                    ? unknown
                    : new BadInputException(
                            unknown.getMessage() + "\nThere are records of: " + String.join(", ", recorded) + ".");
        }
    }

    private String written(ScoreSheet sheet) {
        StringWriter text = new StringWriter();
        try {
            if (json) {
                sheet.writeJson(text);
            } else if (csv) {
                sheet.writeCsv(text);
            } else {
                sheet.writeTable(text, ZoneId.systemDefault());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.getBuffer().substring(0, text.getBuffer().length() - 1);
    }
}
