package cabinet.host.widgets;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.TextStyle;
import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.function.LongFunction;
import java.util.function.LongToDoubleFunction;
import java.util.stream.LongStream;

/** A line of scores over the runs that made them, with the best so far beneath it. */
public final class Plot {
    private Plot() {}

    /**
     * @param scores oldest first; at least two
     * @param bests the best so far at each of them
     */
    public static void draw(Canvas canvas, Box box, long[] scores, long[] bests, LongFunction<String> format) {
        LongSummaryStatistics range =
                LongStream.concat(Arrays.stream(scores), Arrays.stream(bests)).summaryStatistics();
        long low = range.getMin();
        long high = range.getMax();
        Box area = new Box(box.x() + 80, box.y() + 6, box.width() - 84, box.height() - 12);
        TextStyle axis = TextStyle.of(12).right().evenDigits().fit(72);
        canvas.text(format.apply(high), area.x() - 10, area.y(), axis, Colors.MUTED);
        canvas.text(format.apply(low), area.x() - 10, area.bottom(), axis, Colors.MUTED);
        canvas.rect(area.x(), area.y(), area.width(), 1, Colors.LINE);
        canvas.rect(area.x(), area.bottom(), area.width(), 1, Colors.LINE);
        double stepX = area.width() / (scores.length - 1);
        double span = Math.max(1, (double) high - low);
        LongToDoubleFunction y = score -> area.bottom() - area.height() * ((double) score - low) / span;
        for (int i = 1; i < scores.length; i++) {
            double x = area.x() + i * stepX;
            double bestY = y.applyAsDouble(bests[i - 1]);
            canvas.line(x - stepX, y.applyAsDouble(scores[i - 1]), x, y.applyAsDouble(scores[i]), 1.5, Colors.MUTED);
            canvas.line(x - stepX, bestY, x, bestY, 2, Colors.GOOD);
            canvas.line(x, bestY, x, y.applyAsDouble(bests[i]), 2, Colors.GOOD);
        }
        canvas.circle(area.right(), y.applyAsDouble(scores[scores.length - 1]), 4, Colors.TEXT);
    }
}
