package cabinet.host.cli;

import static cabinet.runtime.text.Messages.message;
import static java.util.Objects.requireNonNull;

import cabinet.api.Times;
import cabinet.host.records.RunRecord;
import cabinet.host.records.Table;
import cabinet.runtime.journal.Fact;
import cabinet.runtime.text.Ids;
import cabinet.runtime.text.PlainText;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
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

/** Writes runs for a terminal, a program or a spreadsheet. Whatever came from a game stays text in each. */
public final class ScoreSheet {
    private static final int MOST_FACT_COLUMNS = 64;
    /** The most that a spreadsheet's cell holds. */
    private static final int LONGEST_CELL = 32_000;

    private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}\\uFEFF]*[=+\\-@＝＋－＠]");
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;]");

    // The library's own choice of what to quote overlooks the semicolon, which is the separator in many countries.
    private static final CSVFormat QUOTED =
            CSVFormat.DEFAULT.builder().setQuoteMode(QuoteMode.ALL).get();
    private static final CSVFormat BARE =
            CSVFormat.DEFAULT.builder().setQuote(null).get();

    private final List<RunRecord> runs;

    private record Column(String title, boolean alignRight, Function<RunRecord, String> cell) {}

    /** @param runs all of a game's, oldest first */
    public ScoreSheet(List<RunRecord> runs) {
        this.runs = runs;
    }

    /** Leaves out the columns that no run fills. */
    public void writeTable(Writer out, ZoneId zone) throws IOException {
        DateTimeFormatter dates =
                DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).withZone(zone);
        List<Column> columns = List.of(
                new Column(
                        message("records.column.date"),
                        false,
                        run -> dates.format(Instant.ofEpochMilli(run.startedAt()))),
                new Column(
                        message("records.column.mode"),
                        false,
                        run -> run.table().mode()),
                new Column(
                        message("records.column.stage"),
                        true,
                        run -> run.table().stage() == 0 ? "" : "" + run.table().stage()),
                new Column(message("records.column.outcome"), false, run -> Ids.of(run.outcome())),
                new Column(
                        message("records.column.score"),
                        true,
                        run -> run.table().display(run.score())),
                new Column(message("records.column.stars"), false, run -> "*".repeat(run.stars())),
                new Column(message("records.column.length"), true, run -> Times.format(run.millis())),
                new Column(
                        message("records.column.assisted"),
                        false,
                        run -> run.table().assisted() ? message("records.yes") : ""),
                new Column(message("records.imported"), false, run -> run.imported() ? message("records.yes") : ""),
                new Column(message("records.column.rules"), false, run -> PlainText.line(rules(run), 200)));
        int[] widths = columns.stream().mapToInt(this::width).toArray();
        writeRow(out, columns, widths, Column::title);
        for (RunRecord run : runs) {
            writeRow(out, columns, widths, column -> column.cell.apply(run));
        }
    }

    private int width(Column column) {
        int widest =
                runs.stream().map(column.cell).mapToInt(String::length).max().orElse(1);
        return widest == 0 ? 0 : Math.max(widest, column.title.length());
    }

    private static void writeRow(Writer out, List<Column> columns, int[] widths, Function<Column, String> cells)
            throws IOException {
        StringBuilder row = new StringBuilder();
        for (int i = 0; i < widths.length; i++) {
            if (widths[i] > 0) {
                String cell = cells.apply(columns.get(i));
                String padding = " ".repeat(widths[i] - cell.length());
                row.append(columns.get(i).alignRight ? padding + cell : cell + padding)
                        .append("  ");
            }
        }
        out.write(row.toString().stripTrailing() + "\n");
    }

    /** In ASCII, so that no terminal or code page can change it. */
    public void writeJson(Writer out) throws IOException {
        try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
            json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
            json.setHighestNonEscapedChar('~');
            json.writeStartArray();
            Map<RunRecord, Integer> ranks = ranks();
            for (RunRecord run : runs) {
                writeJson(json, run, ranks.get(run));
            }
            json.writeEndArray();
        }
        out.write("\n");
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

    private static void writeJson(JsonGenerator json, RunRecord run, @Nullable Integer rank) throws IOException {
        json.writeStartObject();
        json.writeStringField("mode", run.table().mode());
        json.writeNumberField("stage", run.table().stage());
        json.writeStringField("outcome", Ids.of(run.outcome()));
        json.writeNumberField("score", run.score());
        json.writeNumberField("ticks", run.ticks());
        json.writeStringField("date", date(run));
        json.writeBooleanField("assisted", run.table().assisted());
        json.writeStringField("replay", Objects.toString(run.replay(), null));
        json.writeNumberField("stars", run.stars());
        json.writeObjectFieldStart("rules");
        for (Map.Entry<String, String> rule : run.rules().entrySet()) {
            json.writeStringField(withoutDelete(rule.getKey()), withoutDelete(rule.getValue()));
        }
        json.writeEndObject();
        json.writeObjectFieldStart("facts");
        for (Fact fact : run.facts()) {
            json.writeObjectField(
                    withoutDelete(fact.id()), fact.value() instanceof String text ? withoutDelete(text) : fact.value());
        }
        json.writeEndObject();
        json.writeObjectField("rank", rank);
        json.writeBooleanField("imported", run.imported());
        json.writeEndObject();
    }

    /** The one control character that Jackson does not escape. */
    private static String withoutDelete(String text) {
        return text.replace('\u007F', '\uFFFD');
    }

    /** Each fact has a column of its own, and so has the mark of an import if any run has it. */
    public void writeCsv(Writer out) throws IOException {
        Map<String, Function<RunRecord, Object>> columns = new LinkedHashMap<>();
        columns.put("mode", run -> run.table().mode());
        columns.put("stage", run -> run.table().stage());
        columns.put("outcome", run -> Ids.of(run.outcome()));
        columns.put("score", RunRecord::score);
        columns.put("ticks", RunRecord::ticks);
        columns.put("date", ScoreSheet::date);
        columns.put("assisted", run -> run.table().assisted());
        columns.put("replay", run -> Objects.toString(run.replay(), ""));
        columns.put("stars", RunRecord::stars);
        columns.put("rules", ScoreSheet::rules);
        if (runs.stream().anyMatch(RunRecord::imported)) {
            columns.put("imported", RunRecord::imported);
        }
        runs.stream()
                .flatMap(run -> run.facts().stream())
                .map(Fact::id)
                .distinct()
                .limit(MOST_FACT_COLUMNS)
                .forEach(id -> columns.put("facts." + id, run -> fact(run, id)));
        writeCsv(out, List.copyOf(columns.keySet()));
        for (RunRecord run : runs) {
            writeCsv(
                    out,
                    columns.values().stream().map(column -> column.apply(run)).toList());
        }
    }

    private static Object fact(RunRecord run, String id) {
        return run.facts().stream()
                .filter(fact -> fact.id().equals(id))
                .map(Fact::value)
                .findFirst()
                .orElse("");
    }

    private static void writeCsv(Writer out, List<?> cells) throws IOException {
        for (int i = 0; i < cells.size(); i++) {
            String cell = csvCell(cells.get(i));
            (NEEDS_QUOTES.matcher(cell).find() ? QUOTED : BARE).print(cell, out, i == 0);
        }
        out.write("\n");
    }

    private static String csvCell(Object value) {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return value.toString();
        }
        // Where the separator is a semicolon, what follows one may become a cell of its own, quotes or not.
        return Arrays.stream(PlainText.line(value.toString(), LONGEST_CELL).split(";", -1))
                .map(part -> FORMULA.matcher(part).lookingAt() ? "'" + part : part)
                .collect(Collectors.joining(";"));
    }

    private static String date(RunRecord run) {
        return Instant.ofEpochSecond(Math.floorDiv(run.startedAt(), 1000)).toString();
    }

    private static String rules(RunRecord run) {
        return run.rules().entrySet().stream()
                .map(rule -> rule.getKey() + "=" + rule.getValue())
                .collect(Collectors.joining(" "));
    }
}
