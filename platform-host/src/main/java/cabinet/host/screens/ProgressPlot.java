package cabinet.host.screens;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Ranking;
import cabinet.host.records.ProgressPoint;
import cabinet.host.records.Table;
import cabinet.host.widgets.Box;
import cabinet.host.widgets.Plot;
import cabinet.host.widgets.Styles;
import java.util.List;

/** A table's scores over time, or what it would take to have some. */
final class ProgressPlot {
    private ProgressPlot() {}

    static boolean lowerIsBetter(Table table) {
        return table.ranking() == Ranking.SHORTEST_TIME || table.ranking() == Ranking.FEWEST_MOVES;
    }

    static void draw(Canvas canvas, Box box, Table table, List<ProgressPoint> points) {
        boolean scoreless = table.ranking() == Ranking.UNRANKED || table.ranking() == Ranking.WINS;
        if (scoreless || points.size() < 2) {
            String advice = scoreless
                    ? "Every finished run is kept, under Records and Replays."
                    : "After two ranked runs your progress is plotted here.";
            canvas.text(advice, box.centerX(), box.centerY(), Styles.DETAIL.centered(), Colors.MUTED);
            return;
        }
        Plot.draw(
                canvas,
                box,
                points.stream().mapToLong(point -> Math.round(point.score())).toArray(),
                points.stream().mapToLong(ProgressPoint::bestSoFar).toArray(),
                table::display);
    }
}
