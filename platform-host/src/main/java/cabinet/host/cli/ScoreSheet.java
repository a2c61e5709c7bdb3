package cabinet.host.cli;

import static cabinet.runtime.text.Messages.message;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cabinet.api.Times;
import cabinet.host.records.RunRecord;
import cabinet.host.records.Table;
import cabinet.runtime.text.Ids;
import cabinet.runtime.text.PlainText;
import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/**
 * Writes runs for a terminal, a program or a spreadsheet. Whatever came from a game stays text in each.
 *
 * @param runs all of a game's, oldest first
 */
record ScoreSheet(List<RunRecord> runs) {
    private static final int MOST_FACT_COLUMNS = 64;

    /** The most that a spreadsheet's cell holds. */
    private static final int LONGEST_CELL = 32_000;

    private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}\\uFEFF]*[=+\\-@＝＋－＠]");
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;]");

    // The library's own choice of what to quote overlooks the semicolon, which is the separator in many countries.
    private static final CSVFormat QUOTED =
            CSVFormat.DEFAULT.builder().setQuoteMode(QuoteMode.ALL).get();

    String table(ZoneId zone) {
        DateTimeFormatter dates =
                DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).withZone(zone);
        String yes = message("records.yes");
        TextTable<RunRecord> table = new TextTable<>(runs)
                .left("records.column.date", run -> dates.format(Instant.ofEpochMilli(run.startedAt())))
                .left("records.column.mode", run -> run.table().mode())
                .right(
                        "records.column.stage",
                        run -> run.table().stage() == 0 ? "" : "" + run.table().stage())
                .left("records.column.outcome", run -> Ids.of(run.outcome()))
                .left("records.column.winner", ScoreSheet::winners)
                .right("records.column.score", run -> run.table().display(run.score()))
                .left("records.column.stars", run -> "*".repeat(run.stars()))
                .right("records.column.length", run -> Times.format(run.millis()))
                .left("records.column.assisted", run -> run.table().assisted() ? yes : "")
                .left("records.imported", run -> run.imported() ? yes : "")
                .left("records.column.rules", run -> PlainText.line(rules(run), 200));
        return String.join("\n", table.lines());
    }

    String json() {
        Map<RunRecord, Integer> ranks = ranks();
        return Json.of(Lists.transform(runs, run -> {
            Map<String, @Nullable Object> fields = fields(run);
            fields.put("rules", run.rules());
            fields.put("facts", facts(run));
            fields.put("rank", ranks.get(run));
            fields.put("imported", run.imported());
            if (!run.winners().isEmpty()) {
                fields.put("winners", run.winners());
            }
            return fields;
        }));
    }

    /** A tie goes to the earlier run. */
    private Map<RunRecord, Integer> ranks() {
        Map<Table, Integer> ranked = new HashMap<>();
        Map<RunRecord, Integer> ranks = new HashMap<>();
        runs.stream()
                .filter(RunRecord::isRanked)
                .sorted(Comparator.comparing(run -> requireNonNull(run.table().merit(run.outcome(), run.score()))))
                .forEachOrdered(run -> ranks.put(run, ranked.merge(run.table(), 1, Integer::sum)));
        return ranks;
    }

    /** Each fact has a column of its own, and so have the mark of an import and the winner if any run has one. */
    String csv() {
        List<String> columns =
                Lists.newArrayList("mode,stage,outcome,score,ticks,date,assisted,replay,stars,rules".split(","));
        if (runs.stream().anyMatch(RunRecord::imported)) {
            columns.add("imported");
        }
        if (runs.stream().anyMatch(run -> !run.winners().isEmpty())) {
            columns.add("winner");
        }
        runs.stream()
                .flatMap(run -> run.facts().stream())
                .map(fact -> "facts." + fact.id())
                .distinct()
                .limit(MOST_FACT_COLUMNS)
                .forEach(columns::add);
        StringBuilder text = new StringBuilder(csvLine(columns, name -> name));
        for (RunRecord run : runs) {
            Map<String, @Nullable Object> fields = fields(run);
            fields.put("rules", rules(run));
            fields.put("winner", winners(run));
            fields.put("imported", run.imported());
            facts(run).forEach((id, value) -> fields.put("facts." + id, value));
            text.append('\n').append(csvLine(columns, name -> requireNonNullElse(fields.get(name), "")));
        }
        return text.toString();
    }

    private static Map<String, @Nullable Object> fields(RunRecord run) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("mode", run.table().mode());
        fields.put("stage", run.table().stage());
        fields.put("outcome", Ids.of(run.outcome()));
        fields.put("score", run.score());
        fields.put("ticks", run.ticks());
        fields.put(
                "date",
                Instant.ofEpochSecond(Math.floorDiv(run.startedAt(), 1000)).toString());
        fields.put("assisted", run.table().assisted());
        fields.put("replay", Objects.toString(run.replay(), null));
        fields.put("stars", run.stars());
        return fields;
    }

    private static Map<String, Object> facts(RunRecord run) {
        Map<String, Object> facts = new LinkedHashMap<>();
        run.facts().forEach(fact -> facts.put(fact.id(), fact.value()));
        return facts;
    }

    private static String csvLine(List<String> columns, Function<String, Object> values) {
        return columns.stream().map(values).map(ScoreSheet::csvCell).collect(Collectors.joining(","));
    }

    private static String csvCell(Object value) {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return value.toString();
        }
        // Where the separator is a semicolon, what follows one may become a cell of its own, quotes or not.
        String cell = Arrays.stream(
                        PlainText.line(value.toString(), LONGEST_CELL).split(";", -1))
                .map(part -> FORMULA.matcher(part).lookingAt() ? "'" + part : part)
                .collect(Collectors.joining(";"));
        return NEEDS_QUOTES.matcher(cell).find() ? QUOTED.format(cell) : cell;
    }

    private static String rules(RunRecord run) {
        return Joiner.on(' ').withKeyValueSeparator('=').join(run.rules());
    }

    private static String winners(RunRecord run) {
        return run.winners().stream()
                .map(seat -> message("records.player", seat + 1))
                .collect(Collectors.joining(" + "));
    }
}
