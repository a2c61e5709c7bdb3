package cabinet.runtime.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Canvas;
import cabinet.api.Sprite;
import cabinet.api.TextStyle;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingCanvasTest {
    private static final int RED = 0xFFFF0000;
    private static final TextStyle STYLE = TextStyle.of(12);
    private static final Sprite SPRITE = new ImageSprite(new Image(0, 2, 2, new int[4]));

    private final RecordingCanvas recorder = new RecordingCanvas();
    private final DrawList list = DrawList.local();

    private void record(Consumer<Canvas> drawing) {
        recorder.begin(list);
        try {
            drawing.accept(recorder);
        } finally {
            recorder.end();
        }
    }

    private List<String> drawn(Consumer<Canvas> drawing) {
        record(drawing);
        return list.describe().stream().map(Described::toString).toList();
    }

    @Test
    void keepsEveryKindOfShapeInOrder() {
        assertThat(drawn(canvas -> {
                    canvas.rect(1, 2, 3, 4, RED);
                    canvas.text("a", 5, 6, STYLE, RED);
                    canvas.ring(10, 10, 5, 1, RED);
                    canvas.polygon(new double[] {0, 0, 8, 0, 4, 6}, RED);
                    canvas.sprite(SPRITE, 0, 0, 8, 2, RED, Math.PI / 2);
                    canvas.gradient(0, 0, 9, 9, RED, 0);
                    canvas.line(0, 5, 10, 5, 2, RED);
                }))
                .containsExactly(
                        "FILL 1.00,2.00 3.00x4.00 #FFFF0000",
                        "TEXT 5.00,6.00 0.00x0.00 #FFFF0000 a",
                        "OUTLINE 5.00,5.00 10.00x10.00 #FFFF0000",
                        "POLYGON 0.00,0.00 8.00x6.00 #FFFF0000",
                        "SPRITE 3.00,-3.00 2.00x8.00 #FFFF0000",
                        "GRADIENT 0.00,0.00 9.00x9.00 #FFFF0000",
                        "FILL -1.00,4.00 12.00x2.00 #FFFF0000");
    }

    @Test
    void transformsAndFadingNestUntilPopped() {
        assertThat(drawn(canvas -> {
                    canvas.translate(100, 50);
                    canvas.push();
                    canvas.scale(2);
                    canvas.rotate(Math.PI / 2);
                    canvas.fade(0.5);
                    canvas.rect(1, 1, 10, 4, RED);
                    canvas.pop();
                    canvas.rect(1, 1, 10, 4, RED);
                }))
                .containsExactly("FILL 90.00,52.00 8.00x20.00 #80FF0000", "FILL 101.00,51.00 10.00x4.00 #FFFF0000");
    }

    @Test
    void aFrameInheritsNothingFromTheOneBefore() {
        record(canvas -> {
            canvas.push();
            canvas.translate(9, 9);
            canvas.fade(0);
            canvas.rect(0, 0, 1, 1, RED);
        });
        assertThat(drawn(canvas -> canvas.rect(0, 0, 1, 1, RED))).containsExactly("FILL 0.00,0.00 1.00x1.00 #FFFF0000");
        assertThatThrownBy(() -> record(Canvas::pop)).hasMessage("pop has no matching push");
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 1e300, -1e300})
    void skipsAShapeWithACoordinateThatNoFloatHolds(double bad) {
        assertThat(drawn(canvas -> {
                    canvas.rect(bad, 0, 5, 5, RED);
                    canvas.rect(0, 0, 5, bad, RED);
                    canvas.rect(bad, -bad, 5, 5, RED);
                    canvas.circle(0, bad, 5, RED);
                    canvas.line(0, 0, bad, 5, 1, RED);
                    canvas.gradient(0, bad, 5, 5, RED, RED);
                    canvas.sprite(SPRITE, 0, 0, 5, 5, RED, bad);
                    canvas.polygon(new double[] {0, 0, 8, bad, 4, 6}, RED);
                    canvas.text("a", bad, 0, STYLE, RED);
                    canvas.translate(bad, 0);
                    canvas.rect(0, 0, 5, 5, RED);
                }))
                .isEmpty();
    }

    @Test
    void neighboursShareARunUntilTheImageOrTheClipChanges() {
        record(canvas -> {
            canvas.rect(0, 0, 5, 5, RED);
            canvas.push();
            canvas.translate(1, 1);
            canvas.circle(0, 0, 5, RED);
            canvas.pop();
            canvas.rect(0, 0, 5, 5, RED);
            canvas.sprite(SPRITE, 0, 0, 5, 5);
            canvas.sprite(SPRITE.region(1, 1, 1, 1), 0, 0, 5, 5);
            canvas.clip(0, 0, 2, 2);
            canvas.sprite(SPRITE, 0, 0, 5, 5);
        });
        assertThat(list.shapeCount()).isEqualTo(6);
        assertThat(list.runCount()).isEqualTo(3);
    }

    @Test
    void aThinRectangleIsARuleUnlessItIsOneOfSeveralStrips() {
        record(canvas -> {
            canvas.rect(50, 50, 1, 40, RED);
            canvas.rect(0, 0, 1, 40, RED);
            canvas.rect(1, 0, 1, 40, RED);
        });
        assertThat(IntStream.range(0, 3).map(quad -> Quad.kind(list.quads(), quad)))
                .containsExactly(Quad.RULE, Quad.BOX, Quad.BOX);
    }

    @Test
    void holdsAMillionShapesAndNamesThatLimit() {
        assertThatThrownBy(() -> record(canvas -> {
                    canvas.text("a", 0, 0, STYLE, RED);
                    for (int i = 0; i < DrawList.MAX_SHAPES; i++) {
                        canvas.rect(0, 0, 5, 5, RED);
                    }
                }))
                .hasMessage("A frame holds at most 1,000,000 shapes");
        assertThat(list.shapeCount()).isEqualTo(DrawList.MAX_SHAPES);
    }

    @Test
    void namesEveryOtherMisuse() {
        assertThatThrownBy(() -> record(canvas -> canvas.text("a".repeat(250_001), 0, 0, STYLE, RED)))
                .hasMessageContaining("250,000 characters");
        assertThatThrownBy(() -> record(canvas -> canvas.polygon(new double[514], RED)))
                .hasMessageContaining("at most 256 corners");
        assertThatThrownBy(() ->
                        record(canvas -> IntStream.range(0, 4000).forEach(i -> canvas.polygon(new double[512], RED))))
                .hasMessageContaining("1,000,000 polygon corners");
        assertThatThrownBy(() -> record(canvas -> IntStream.range(0, 65).forEach(i -> canvas.push())))
                .hasMessageContaining("is a pop missing?");
        record(canvas -> canvas.rect(0, 0, 5, 5, RED));
        assertThatThrownBy(() -> recorder.rect(0, 0, 5, 5, RED)).hasMessageContaining("only during render");
    }

    @Test
    void aFrameAllocatesNothingOnceTheListHasGrown() {
        double[] triangle = {0, 0, 8, 0, 4, 6};
        Consumer<Canvas> drawing = canvas -> {
            for (int i = 0; i < 1000; i++) {
                canvas.push();
                canvas.clip(i, 0, 9, 9);
                canvas.sprite(SPRITE, i, 0, 5, 5, RED, i);
                canvas.text("Score", i, 0, STYLE, RED);
                canvas.polygon(triangle, RED);
                canvas.pop();
            }
        };
        var thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        record(drawing);
        long before = thread.getCurrentThreadAllocatedBytes();
        record(drawing);
        assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(4000);
    }
}
