package cabinet.host.screens;

import static java.util.Objects.requireNonNull;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Outcome;
import cabinet.api.Ranking;
import cabinet.api.TextStyle;
import cabinet.host.records.Standing;
import cabinet.host.records.Table;
import cabinet.host.records.TableSummary;
import cabinet.host.widgets.Box;
import cabinet.host.widgets.Parts;
import cabinet.host.widgets.Styles;
import cabinet.runtime.journal.Fact;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.journal.State;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A finished run in figures: its score, how that compares, and the game's facts. */
final class ResultCard {
    static final Box PLACE = new Box(824, 96, 416, 552);
    private static final double LEFT = PLACE.x() + 24;
    private static final double WIDTH = PLACE.width() - 48;
    private static final int MOST_ROWS = 9;

    private ResultCard() {}

    static void draw(Canvas canvas, Replay replay, List<Fact> facts, @Nullable Standing standing) {
        State seal = replay.seal();
        Table table = Table.of(replay);
        Outcome outcome = requireNonNull(seal.outcome());
        boolean best = standing != null
                && standing.newBest()
                && standing.previousBest().isPresent();
        Parts.panel(canvas, PLACE);
        String ending = Words.outcome(outcome, table.ranking());
        boolean scored = table.ranking() != Ranking.WINS
                && table.ranking() != Ranking.UNRANKED
                && (outcome == Outcome.WON || !ProgressPlot.lowerIsBetter(table));
        String kicker = best ? "New best!" : scored ? ending : "Result";
        canvas.text(kicker, LEFT, PLACE.y() + 40, Styles.NAME, best ? Colors.GOOD : Colors.MUTED);
        canvas.text(
                scored ? Words.score(table, seal.score()) : ending,
                LEFT,
                PLACE.y() + 88,
                TextStyle.of(48).bold().fit(WIDTH),
                Colors.TEXT);
        if (seal.stars() > 0) {
            Parts.stars(canvas, PLACE.right() - 72, PLACE.y() + 40, 15, seal.stars(), Colors.ACCENT, Colors.LINE);
        }
        Map<String, String> rows = new LinkedHashMap<>();
        if (standing != null) {
            canvas.text(
                    comparison(table, seal, standing), LEFT, PLACE.y() + 132, Styles.DETAIL.fit(WIDTH), Colors.MUTED);
            standing.averages().currentOf5().ifPresent(millis -> rows.put("Average of 5", table.display(millis)));
            standing.averages().currentOf12().ifPresent(millis -> rows.put("Average of 12", table.display(millis)));
        }
        facts.stream().filter(fact -> !fact.label().isEmpty()).forEach(fact -> rows.put(fact.label(), fact.display()));
        drawRows(canvas, rows);
    }

    private static String comparison(Table table, State seal, Standing standing) {
        TableSummary summary = standing.summary();
        String prefix = table.assisted() ? "Assisted, ranked apart. " : "";
        if (table.ranking() == Ranking.UNRANKED) {
            return "This mode keeps no score.";
        } else if (table.ranking() == Ranking.WINS) {
            return prefix + "Won " + Words.best(summary) + ".";
        } else if (standing.newBest() && standing.previousBest().isPresent()) {
            return prefix + "Better by "
                    + Words.score(
                            table,
                            Math.abs(seal.score() - standing.previousBest().getAsLong())) + ".";
        } else if (standing.newBest()) {
            return prefix + "Your first result here.";
        }
        String place = standing.rank() > 0
                ? "Place " + Words.number(standing.rank()) + " of " + Words.number(summary.ranked())
                : "Not ranked";
        return prefix + place + (summary.best().isPresent() ? ". Best " + Words.best(summary) + "." : ".");
    }

    /** One column while the rows fit, then two. */
    private static void drawRows(Canvas canvas, Map<String, String> rows) {
        int columns = rows.size() > MOST_ROWS ? 2 : 1;
        int perColumn = Math.min(MOST_ROWS, (rows.size() + columns - 1) / columns);
        double width = (WIDTH + 20) / columns - 20;
        double size = columns == 1 ? 15 : 13;
        canvas.rect(LEFT, PLACE.y() + 156, WIDTH, 1, Colors.LINE);
        List<Map.Entry<String, String>> shown =
                rows.entrySet().stream().limit(2 * MOST_ROWS).toList();
        for (int i = 0; i < shown.size(); i++) {
            int column = i / perColumn;
            double x = LEFT + column * (width + 20);
            double y = PLACE.y() + 180 + i % perColumn * 27;
            canvas.text(shown.get(i).getKey(), x, y, TextStyle.of(size).fit(width * 0.6), Colors.MUTED);
            canvas.text(
                    shown.get(i).getValue(),
                    x + width,
                    y,
                    TextStyle.of(size).medium().right().fit(width * 0.38),
                    Colors.TEXT);
        }
    }
}
