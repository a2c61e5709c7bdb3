package cabinet.host.gl;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Blend;
import cabinet.api.Colors;
import cabinet.api.Sprite;
import cabinet.api.TextStyle;
import cabinet.runtime.draw.DrawList;
import cabinet.runtime.draw.Image;
import cabinet.runtime.draw.SoftwarePainter;
import cabinet.runtime.font.Fonts;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SoftwarePainterTest {
    @Test
    void itsPictureIsCloseToOpenGls() {
        try (Easel easel = new Easel()) {
            int[] texels = {Easel.RED, Easel.GREEN, Easel.BLUE, 0x80FFFFFF};
            Sprite sprite = easel.sprite(2, texels).nearest();
            DrawList list = Easel.record(DrawList.local(), canvas -> {
                canvas.gradient(0, 0, 128, 64, Colors.ACCENT, Colors.PANEL);
                canvas.sprite(sprite.flippedX(), 4, 4, 32, 32);
                canvas.sprite(sprite, 50, 10, 24, 24, Colors.GOOD, 0.5);
                canvas.ring(100, 30, 20, 4, Colors.WHITE);
                canvas.polygon(new double[] {5, 120, 30, 70, 55, 110}, Colors.BAD);
                canvas.text("Wavy", 60, 80, TextStyle.of(24), Colors.WHITE);
                canvas.clip(10, 10, 100, 100);
                canvas.blendMode(Blend.MULTIPLY);
                canvas.pushLayer();
                canvas.rect(0, 0, 128, 128, 0xFF606060);
                canvas.blendMode(Blend.ADD);
                canvas.circle(40, 50, 30, Colors.WHITE);
            });
            Pixels window = easel.show(list, Easel.scaled(1));
            int[] own = SoftwarePainter.paint(
                            list, Map.of(0, new Image(0, 2, 2, texels)), new Fonts(), Easel.SIDE, Easel.SIDE)
                    .argb();
            long far = IntStream.range(0, own.length)
                    .filter(i -> IntStream.of(0, 8, 16)
                            .anyMatch(shift -> Math.abs((own[i] >> shift & 0xFF)
                                            - (window.at(i % Easel.SIDE, i / Easel.SIDE) >> shift & 0xFF))
                                    > 8))
                    .count();
            assertThat(far).as("pixels that differ, along smoothed edges").isLessThan(own.length / 25);
        }
    }
}
