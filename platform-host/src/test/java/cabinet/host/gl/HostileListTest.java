package cabinet.host.gl;

import static cabinet.host.gl.Easel.BLACK;
import static cabinet.host.gl.Easel.RED;
import static cabinet.host.gl.Easel.SIDE;
import static cabinet.host.gl.Easel.WHITE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Sprite;
import cabinet.api.TextStyle;
import cabinet.runtime.draw.DrawList;
import cabinet.runtime.draw.Image;
import cabinet.runtime.draw.ImageSprite;
import cabinet.runtime.draw.Quad;
import cabinet.runtime.font.Fonts;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever a child puts in its list, the host draws only inside that child's box, and goes on. */
class HostileListTest {
    private static final Placement BOX = new Placement(32, 32, 1, 32, 32, 64, 64);
    private static final long COMMANDS_AT = 64 + (long) DrawList.MAX_SHAPES * Quad.BYTES;
    private static final float[] AWKWARD = {
        Float.NaN,
        Float.POSITIVE_INFINITY,
        Float.NEGATIVE_INFINITY,
        Float.MAX_VALUE,
        -3e38f,
        Float.MIN_VALUE,
        -1,
        0,
        3e9f,
        500
    };

    private static int awkwardWord(Random random) {
        return random.nextInt(4) == 0
                ? random.nextInt()
                : Float.floatToRawIntBits(AWKWARD[random.nextInt(AWKWARD.length)]);
    }

    private static Consumer<Canvas> everything(Sprite sprite) {
        return canvas -> {
            canvas.roundRect(5, 5, 30, 30, 4, RED);
            canvas.sprite(sprite, 20, 20, 20, 20, WHITE, 1);
            canvas.clip(2, 2, 60, 60);
            canvas.text("Ab c", 5, 30, TextStyle.of(14).wrap(20, 3), WHITE);
            canvas.text("Fit", 5, 50, TextStyle.of(14).fit(18), WHITE);
            canvas.polygon(new double[] {5, 5, 50, 9, 30, 20, 40, 50}, RED);
        };
    }

    @Test
    void corruptedFramesStayInTheirBoxAndLeaveTheRendererSound(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("frame");
        Random random = new Random(1);
        try (Easel easel = new Easel();
                DrawList child = DrawList.mapped(file);
                DrawList host = DrawList.mapped(file);
                FileChannel raw = FileChannel.open(file, READ, WRITE)) {
            Consumer<Canvas> scene = everything(easel.sprite(1, RED));
            Pixels sound = easel.draw(BOX, scene);
            int changed = 0;
            for (int round = 0; round < 600; round++) {
                Easel.record(child, scene);
                child.quads().put(random.nextInt(3 * Quad.WORDS), awkwardWord(random));
                ByteBuffer word = ByteBuffer.allocate(4).order(ByteOrder.nativeOrder());
                raw.write(word.putInt(0, awkwardWord(random)), COMMANDS_AT + 4L * random.nextInt(51));
                try {
                    host.accept();
                } catch (IllegalArgumentException refused) {
                    continue;
                }
                Pixels pixels = easel.show(host, BOX);
                assertThat(touchedOutsideTheBox(pixels)).as("round %d", round).isZero();
                changed += pixels.count(RED) == sound.count(RED) ? 0 : 1;
            }
            assertThat(changed).isGreaterThan(100);
            assertThat(easel.draw(BOX, scene).distanceFrom(sound)).isZero();
        }
    }

    private static int touchedOutsideTheBox(Pixels pixels) {
        int touched = 0;
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                boolean inside = x >= 32 && x < 96 && y >= 32 && y < 96;
                touched += inside || pixels.at(x, y) == Colors.BACKGROUND ? 0 : 1;
            }
        }
        return touched;
    }

    @Test
    void aSpriteOfAnImageThatWasNeverSentIsLeftOut() {
        try (Easel easel = new Easel()) {
            Sprite unknown = new ImageSprite(new Image(77, 1, 1, new int[] {RED}));
            assertThat(easel.draw(canvas -> canvas.sprite(unknown, 0, 0, 50, 50))
                            .count(BLACK))
                    .isEqualTo(SIDE * SIDE);
        }
    }

    @Test
    void aRunawayFrameIsCutShortAndTheNextIsWhole() {
        AtomicLong clock = new AtomicLong();
        List<Consumer<Canvas>> floods = List.of(
                canvas -> canvas.rect(0, 0, SIDE, SIDE, 0x01000000),
                canvas -> canvas.polygon(new double[] {-200, -1, 400, -1, 64, 400}, 0x01000000),
                canvas -> canvas.text("I", -40, 64, TextStyle.of(500).bold(), 0x01000000));
        try (Easel easel = new Easel(new Fonts(), () -> clock.addAndGet(3_000_000_000L))) {
            for (Consumer<Canvas> flood : floods) {
                Pixels pixels = easel.draw(canvas -> {
                    canvas.push();
                    // Mostly off the picture, so that the test fills little.
                    canvas.translate(SIDE - 1, SIDE - 1);
                    for (int i = 0; i < 20_000; i++) {
                        flood.accept(canvas);
                    }
                    canvas.pop();
                    canvas.text("End", 5, 20, TextStyle.of(20), RED);
                });
                assertThat(pixels.ink()).isZero();
                assertThat(easel.draw(canvas -> canvas.rect(0, 0, 9, 9, RED)).count(RED))
                        .isEqualTo(81);
            }
        }
    }
}
