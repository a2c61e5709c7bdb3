package cabinet.host.widgets;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.TextStyle;
import java.util.Arrays;
import java.util.function.LongFunction;

/** A line of scores over the runs that made them, with the best so far beneath it. */
public final class Plot {
    private Plot() {}

    /** @param scores oldest first; at least two */
    public static void draw(Canvas canvas, Box box, long[] scores, boolean lowerIsBetter, LongFunction<String> format) {
        long low = Arrays.stream(scores).min().orElseThrow();
        long high = Arrays.stream(scores).max().orElseThrow();
        Box area = new Box(box.x() + 80, box.y() + 6, box.width() - 84, box.height() - 12);
        TextStyle axis = TextStyle.of(12).right().evenDigits().fit(72);
        canvas.text(format.apply(high), area.x() - 10, area.y(), axis, Colors.MUTED);
        canvas.text(format.apply(low), area.x() - 10, area.bottom(), axis, Colors.MUTED);
        canvas.rect(area.x(), area.y(), area.width(), 1, Colors.LINE);
        canvas.rect(area.x(), area.bottom(), area.width(), 1, Colors.LINE);
        double stepX = area.width() / (scores.length - 1);
        double span = Math.max(1, (double) high - low);
        double[] ys = Arrays.stream(scores)
                .mapToDouble(score -> area.bottom() - area.height() * ((double) score - low) / span)
                .toArray();
        double bestY = ys[0];
        for (int i = 1; i < ys.length; i++) {
            double x = area.x() + i * stepX;
            double newBestY = lowerIsBetter ? Math.max(bestY, ys[i]) : Math.min(bestY, ys[i]);
            canvas.line(x - stepX, ys[i - 1], x, ys[i], 1.5, Colors.MUTED);
            canvas.line(x - stepX, bestY, x, bestY, 2, Colors.GOOD);
            canvas.line(x, bestY, x, newBestY, 2, Colors.GOOD);
            bestY = newBestY;
        }
        canvas.circle(area.right(), ys[ys.length - 1], 4, Colors.TEXT);
    }
}
