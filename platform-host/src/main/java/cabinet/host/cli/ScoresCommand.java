package cabinet.host.cli;

import static cabinet.runtime.text.Messages.message;

import cabinet.host.records.Records;
import cabinet.host.records.RunRecord;
import cabinet.runtime.text.BadInputException;
import jakarta.inject.Inject;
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
public record ScoresCommand(
        ScoresCommand.Arguments arguments, Records records, RecordsUpdater updater, Games games, Streams streams)
        implements Subcommand {
    @Command(name = "scores", description = "Prints every finished run of a game, oldest first.")
    public static final class Arguments {
        @Parameters(paramLabel = "GAME", description = "The game's id. Its plugin need not be installed any more.")
        private String game = "";

        @Option(names = "--json", description = "Print one JSON array.")
        private boolean json;

        @Option(names = "--csv", description = "Print CSV for a spreadsheet, with a column for each fact.")
        private boolean csv;
    }

    @Inject
    public ScoresCommand {}

    @Override
    public int run() {
        if (arguments.json && arguments.csv) {
            throw new BadInputException(message("cli.json_or_csv"));
        }

        String game = arguments.game.toLowerCase(Locale.ROOT);
        updater.update(game);
        Optional<List<RunRecord>> runs = records.allIfReadable(game).join();
        if (runs.isEmpty()) {
            return FAILED;
        }
        if (runs.get().isEmpty()) {
            String title = installedTitle();
            if (!arguments.json && !arguments.csv) {
                streams.warn(message("cli.no_runs", title));
                return DONE;
            }
        }
        streams.print(written(new ScoreSheet(runs.get())));
        return DONE;
    }

    /** Tells a game that was never finished from a mistyped one. */
    private String installedTitle() {
        try {
            return games.named(arguments.game).info().title();
        } catch (BadInputException unknown) {
            List<String> recorded = records.games().join();
            throw recorded.isEmpty()
                    ? unknown
                    : new BadInputException(message(
                            "cli.records_of", String.valueOf(unknown.getMessage()), String.join(", ", recorded)));
        }
    }

    private String written(ScoreSheet sheet) {
        StringWriter text = new StringWriter();
        try {
            if (arguments.json) {
                sheet.writeJson(text);
            } else if (arguments.csv) {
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
