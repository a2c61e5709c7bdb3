package cabinet.host.screens;

import cabinet.api.Outcome;
import cabinet.api.Ranking;
import cabinet.host.records.RunRecord;
import cabinet.host.records.Table;
import cabinet.host.records.TableSummary;
import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.catalog.ModeInfo;
import cabinet.runtime.catalog.OptionInfo;
import cabinet.runtime.journal.Fact;
import cabinet.runtime.journal.Header;
import cabinet.runtime.text.Ids;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How screens put runs and their results into words. */
public final class Words {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.ENGLISH);

    private Words() {}

    static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    static String count(long value, String noun) {
        return number(value) + " " + noun + (value == 1 ? "" : "s");
    }

    static String date(long epochMillis) {
        return DATE.format(Instant.ofEpochMilli(epochMillis).atZone(ZoneId.systemDefault()));
    }

    /** Whole seconds, as in 3:07. */
    public static String clock(long millis) {
        return String.format(Locale.ROOT, "%d:%02d", millis / 60_000, millis / 1000 % 60);
    }

    static String sentence(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    static String modeTitle(@Nullable GameInfo game, String mode, int stage) {
        Optional<ModeInfo> info = Optional.ofNullable(game).flatMap(known -> known.findMode(mode));
        return stage > 0 ? "Stage " + number(stage) : info.map(ModeInfo::title).orElseGet(() -> Ids.asWords(mode));
    }

    /** The game's title, with the mode where there is a choice of them. */
    static String runTitle(GameInfo game, Header header) {
        return game.title()
                + (game.modes().size() > 1 || header.stage() > 0
                        ? " · " + modeTitle(game, header.mode(), header.stage())
                        : "");
    }

    /** What sets a table apart from its mode's usual one: assistance, and rules that are not the defaults. */
    static String variant(@Nullable GameInfo game, Table table) {
        List<OptionInfo> options = game == null
                ? List.of()
                : game.findMode(table.mode()).map(game::optionsOf).orElse(List.of());
        List<String> parts = new ArrayList<>(table.assisted() ? List.of("Assisted") : List.of());
        table.rules().forEach((id, value) -> {
            Optional<OptionInfo> option =
                    options.stream().filter(each -> each.id().equals(id)).findFirst();
            if (option.isEmpty()) {
                parts.add(Ids.asWords(id) + ": " + value);
            } else if (!option.get().initial().equals(value)) {
                parts.add(option.get().label() + ": " + option.get().display(value));
            }
        });
        return String.join(", ", parts);
    }

    static String outcome(Outcome outcome, Ranking ranking) {
        return switch (outcome) {
            case WON -> ranking == Ranking.WINS ? "Won" : "Complete";
            case LOST -> ranking == Ranking.WINS ? "Lost" : "Game over";
            case DRAWN -> "Draw";
        };
    }

    static String score(Table table, long score) {
        return table.ranking() == Ranking.FEWEST_MOVES ? count(score, "move") : table.display(score);
    }

    /** A run's score if that counts, and otherwise how it ended. */
    static String result(RunRecord run) {
        boolean scored = run.isRanked() && run.table().ranking() != Ranking.WINS;
        return scored
                ? score(run.table(), run.score())
                : outcome(run.outcome(), run.table().ranking());
    }

    /** Empty in a mode that keeps no score. */
    static String best(TableSummary summary) {
        return switch (summary.table().ranking()) {
            case UNRANKED -> "";
            case WINS -> summary.runs() == 0 ? "–" : number(summary.wins()) + " of " + number(summary.runs());
            default -> score(summary.table(), summary.best());
        };
    }

    static String score(Table table, OptionalLong score) {
        return score.isPresent() ? score(table, score.getAsLong()) : "–";
    }

    static String facts(List<Fact> facts) {
        return facts.stream()
                .map(fact -> (fact.label() + " " + fact.display()).replace(' ', '\u00A0'))
                .collect(Collectors.joining("  ·  "));
    }
}
