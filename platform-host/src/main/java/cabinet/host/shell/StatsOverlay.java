package cabinet.host.shell;

import static cabinet.runtime.text.Messages.message;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.TextStyle;
import cabinet.host.widgets.Box;
import cabinet.host.widgets.Parts;
import cabinet.host.widgets.Styles;
import cabinet.runtime.protocol.Frame;
import cabinet.runtime.text.PlainText;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What F3 shows: frame times, draw calls and the game's facts. */
final class StatsOverlay {
    private static final int FRAMES = 120;
    private static final int MOST_FACTS = 24;
    private static final double WIDTH = 264;
    private static final double GRAPH_MILLIS = 33;
    private static final TextStyle TEXT = TextStyle.of(12).evenDigits();

    private final double[] workMillis = new double[FRAMES];
    private final long[] starts = new long[FRAMES];
    private int frames;

    void note(long startNanos, long endNanos) {
        starts[frames % FRAMES] = startNanos;
        workMillis[frames % FRAMES] = (endNanos - startNanos) * 1e-6;
        frames = frames + 1 == 2 * FRAMES ? FRAMES : frames + 1;
    }

    void draw(Canvas canvas, Box window, int drawCalls, Frame.@Nullable Report report) {
        Map<String, String> rows = new LinkedHashMap<>();
        int count = Math.max(1, Math.min(frames, FRAMES));
        double[] sorted = Arrays.stream(workMillis, 0, count).sorted().toArray();
        LongSummaryStatistics span = Arrays.stream(starts, 0, count).summaryStatistics();
        rows.put(
                message("shell.frames_a_second"),
                Long.toString(Math.round((count - 1) * 1e9 / Math.max(1, span.getMax() - span.getMin()))));
        rows.put(message("shell.median_worst"), message("shell.frame_times", sorted[count / 2], sorted[count - 1]));
        rows.put(message("shell.draw_calls"), Integer.toString(drawCalls));
        if (report != null) {
            rows.put(message("shell.tick"), Long.toString(report.state().ticks()));
            report.facts().stream()
                    .limit(MOST_FACTS)
                    .forEach(fact -> rows.put(fact.id(), PlainText.line(fact.display(), 60)));
        }
        Box panel = new Box(window.x() + 8, window.y() + 8, WIDTH, 68 + 17 * rows.size());
        panel.fill(canvas, Parts.RADIUS, Colors.fade(Styles.WELL, 0.88));
        for (int i = 0; i < FRAMES; i++) {
            double millis = workMillis[(frames + i) % FRAMES];
            double height = Math.max(1, 40 * Math.min(1, millis / GRAPH_MILLIS));
            canvas.rect(
                    panel.x() + 12 + 2 * i,
                    panel.y() + 50 - height,
                    2,
                    height,
                    millis > GRAPH_MILLIS / 2 ? Colors.BAD : Colors.GOOD);
        }
        double y = panel.y() + 68;
        for (Map.Entry<String, String> row : rows.entrySet()) {
            canvas.text(row.getKey(), panel.x() + 12, y, TEXT.fit(112), Colors.MUTED);
            canvas.text(row.getValue(), panel.right() - 12, y, TEXT.right().fit(124), Colors.TEXT);
            y += 17;
        }
    }
}
