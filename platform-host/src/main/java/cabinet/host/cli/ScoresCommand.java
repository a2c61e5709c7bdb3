package cabinet.host.cli;

import static cabinet.runtime.text.Messages.message;

import cabinet.host.records.Records;
import cabinet.host.records.RunRecord;
import cabinet.runtime.text.BadInputException;
import jakarta.inject.Inject;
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
    @Command(name = "scores")
    public static final class Arguments {
        @Parameters(paramLabel = "GAME")
        private String game = "";

        @Option(names = "--json")
        private boolean json;

        @Option(names = "--csv")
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
        Optional<List<RunRecord>> runs = records.all(game).join();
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
        ScoreSheet sheet = new ScoreSheet(runs.get());
        streams.print(
                arguments.json ? sheet.json() : arguments.csv ? sheet.csv() : sheet.table(ZoneId.systemDefault()));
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
}
