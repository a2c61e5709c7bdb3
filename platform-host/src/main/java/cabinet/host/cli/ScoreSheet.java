package cabinet.host.cli;

import cabinet.api.Times;
import cabinet.host.records.RunRecord;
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
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes runs for a terminal, a program or a spreadsheet. Whatever came from a game stays text in each. */
public final class ScoreSheet {
    private static final List<String> CSV_COLUMNS =
            List.of("mode", "stage", "outcome", "score", "ticks", "date", "assisted", "replay", "stars", "rules");
    private static final int MOST_FACT_COLUMNS = 64;
    /** The most that a spreadsheet's cell holds. */
    private static final int LONGEST_CELL = 32_000;

    private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}\\uFEFF]*[=+\\-@＝＋－＠]");
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;]");

    private final List<RunRecord> runs;

    private record Column(String title, boolean alignRight, Function<RunRecord, String> cell) {}

    public ScoreSheet(List<RunRecord> runs) {
        this.runs = runs;
    }

    /** Leaves out the columns that no run fills. */
    public void writeTable(Writer out, ZoneId zone) throws IOException {
        DateTimeFormatter dates =
                DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).withZone(zone);
        List<Column> columns = List.of(
                new Column("Date", false, run -> dates.format(Instant.ofEpochMilli(run.startedAt()))),
                new Column("Mode", false, run -> run.table().mode()),
                new Column(
                        "Stage",
                        true,
                        run -> run.table().stage() == 0 ? "" : "" + run.table().stage()),
                new Column("Outcome", false, run -> Ids.of(run.outcome())),
                new Column("Score", true, run -> run.table().display(run.score())),
                new Column("Stars", false, run -> "*".repeat(run.stars())),
                new Column("Length", true, run -> Times.format(run.millis())),
                new Column("Assisted", false, run -> run.table().assisted() ? "yes" : ""),
                new Column("Rules", false, run -> PlainText.line(rules(run), 200)));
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
            for (RunRecord run : runs) {
                writeJson(json, run);
            }
            json.writeEndArray();
        }
        out.write("\n");
    }

    private static void writeJson(JsonGenerator json, RunRecord run) throws IOException {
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
        for (Map.Entry<String, String> rule : run.table().rules().entrySet()) {
            json.writeStringField(withoutDelete(rule.getKey()), withoutDelete(rule.getValue()));
        }
        json.writeEndObject();
        json.writeObjectFieldStart("facts");
        for (Fact fact : run.facts()) {
            json.writeObjectField(
                    withoutDelete(fact.id()), fact.value() instanceof String text ? withoutDelete(text) : fact.value());
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    /** The one control character that Jackson does not escape. */
    private static String withoutDelete(String text) {
        return text.replace('\u007F', '\uFFFD');
    }

    /** Each fact has a column of its own. */
    public void writeCsv(Writer out) throws IOException {
        List<String> factIds = runs.stream()
                .flatMap(run -> run.facts().stream())
                .map(Fact::id)
                .distinct()
                .limit(MOST_FACT_COLUMNS)
                .toList();
        writeCsv(out, Stream.concat(CSV_COLUMNS.stream(), factIds.stream().map(id -> "facts." + id)));
        for (RunRecord run : runs) {
            Map<String, Object> facts = new HashMap<>();
            run.facts().forEach(fact -> facts.put(fact.id(), fact.value()));
            Stream<Object> cells = Stream.of(
                    run.table().mode(),
                    run.table().stage(),
                    Ids.of(run.outcome()),
                    run.score(),
                    run.ticks(),
                    date(run),
                    run.table().assisted(),
                    Objects.toString(run.replay(), ""),
                    run.stars(),
                    rules(run));
            writeCsv(out, Stream.concat(cells, factIds.stream().map(id -> facts.getOrDefault(id, ""))));
        }
    }

    private static void writeCsv(Writer out, Stream<?> cells) throws IOException {
        out.write(cells.map(ScoreSheet::csvCell).collect(Collectors.joining(",", "", "\n")));
    }

    private static String csvCell(Object value) {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return value.toString();
        }
        // Where the separator is a semicolon, what follows one may become a cell of its own, quotes or not.
        String text = Arrays.stream(
                        PlainText.line(value.toString(), LONGEST_CELL).split(";", -1))
                .map(part -> FORMULA.matcher(part).lookingAt() ? "'" + part : part)
                .collect(Collectors.joining(";"));
        return NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }

    private static String date(RunRecord run) {
        return Instant.ofEpochSecond(Math.floorDiv(run.startedAt(), 1000)).toString();
    }

    private static String rules(RunRecord run) {
        return run.table().rules().entrySet().stream()
                .map(rule -> rule.getKey() + "=" + rule.getValue())
                .collect(Collectors.joining(" "));
    }
}
