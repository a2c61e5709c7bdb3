package cabinet.benchmarks.loops;

import cabinet.api.Colors;
import cabinet.api.Shape;
import cabinet.api.Sprite;
import cabinet.api.TextStyle;
import cabinet.runtime.collision.Collider;
import cabinet.runtime.draw.DrawList;
import cabinet.runtime.draw.Image;
import cabinet.runtime.draw.ImageSprite;
import cabinet.runtime.draw.RecordingCanvas;
import cabinet.runtime.font.Fonts;
import java.io.IOException;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.Main;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Nanoseconds for one call of the things that games do thousands of times a frame. Arguments go to JMH. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(SmallLoops.CALLS)
@Fork(1)
@Warmup(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class SmallLoops {
    static final int CALLS = 1000;

    private static final TextStyle STYLE = TextStyle.of(16).fit(300);

    private final double[] places = new Random(1).doubles(CALLS + 1, 0, 30).toArray();
    private final Shape[] shapes = IntStream.rangeClosed(0, CALLS)
            .mapToObj(i -> i % 3 == 0
                    ? Shape.box(places[i], places[CALLS - i], 12, 12)
                    : Shape.circle(places[i], places[CALLS - i], 6))
            .toArray(Shape[]::new);
    private final String[] labels =
            IntStream.range(0, CALLS).mapToObj(i -> "Score " + i * 997).toArray(String[]::new);
    private final Sprite sprite = new ImageSprite(new Image(0, 8, 8, new int[64]));
    private final DrawList list = DrawList.local();
    private final RecordingCanvas canvas = new RecordingCanvas();
    private final Fonts fonts = new Fonts();
    private final Collider collider = new Collider();

    public static void main(String[] arguments) throws IOException {
        Main.main(arguments);
    }

    @Benchmark
    public void recordSprite() {
        canvas.begin(list);
        for (int i = 0; i < CALLS; i++) {
            canvas.sprite(sprite, places[i], places[i + 1], 8, 8, Colors.WHITE - i, places[i]);
        }
        canvas.end();
    }

    @Benchmark
    public void recordTransformedBox() {
        canvas.begin(list);
        canvas.translate(5, 5);
        canvas.rotate(places[0]);
        for (int i = 0; i < CALLS; i++) {
            canvas.roundRect(places[i], places[i + 1], 30, 30, 4, Colors.WHITE - i);
        }
        canvas.end();
    }

    @Benchmark
    public void recordText() {
        canvas.begin(list);
        for (int i = 0; i < CALLS; i++) {
            canvas.text(labels[i], places[i], places[i + 1], STYLE, Colors.WHITE);
        }
        canvas.end();
    }

    @Benchmark
    public void layOutText(Blackhole sink) {
        for (String label : labels) {
            sink.consume(fonts.width(label, STYLE));
        }
    }

    @Benchmark
    public void overlap(Blackhole sink) {
        for (int i = 0; i < CALLS; i++) {
            sink.consume(collider.overlap(shapes[i], shapes[i + 1]));
        }
    }

    @Benchmark
    public void sweep(Blackhole sink) {
        for (int i = 0; i < CALLS; i++) {
            sink.consume(collider.sweep(shapes[i], 20, -10, shapes[i + 1]));
        }
    }
}
