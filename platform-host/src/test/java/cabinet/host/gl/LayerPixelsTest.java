package cabinet.host.gl;

import static cabinet.host.gl.Easel.RED;
import static cabinet.host.gl.Easel.SIDE;
import static cabinet.host.gl.Easel.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Blend;
import cabinet.api.Canvas;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayerPixelsTest {
    private static final int GREY = 0xFF808080;

    @AutoClose
    private static Easel easel;

    @BeforeAll
    static void open() {
        easel = new Easel();
    }

    @Test
    void lightAddsShadowMultipliesAndPopRestoresTheMode() {
        Pixels pixels = easel.draw(canvas -> {
            canvas.rect(0, 0, 3, 1, 0xFF406080);
            canvas.push();
            canvas.blendMode(Blend.ADD);
            canvas.rect(0, 0, 1, 1, 0xFF202020);
            canvas.blendMode(Blend.MULTIPLY);
            canvas.rect(1, 0, 1, 1, GREY);
            canvas.pop();
            canvas.rect(2, 0, 1, 1, GREY);
        });
        assertThat(List.of(pixels.at(0, 0), pixels.at(1, 0), pixels.at(2, 0)))
                .containsExactly(0xFF6080A0, 0xFF203040, GREY);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.37, 3})
    void aLayerLandsExactlyWhereItsShapesWould(double scale) {
        Consumer<Canvas> scene = canvas -> {
            canvas.circle(9, 12, 7, RED);
            canvas.rect(3, 25, 20, 4, WHITE);
        };
        Placement placement = new Placement(5, 11, scale, 5, 11, 100, 100);
        Pixels layered = easel.draw(placement, canvas -> {
            canvas.pushLayer();
            canvas.pushLayer();
            scene.accept(canvas);
            canvas.pop();
            canvas.pop();
        });
        assertThat(layered.distanceFrom(easel.draw(placement, scene))).isLessThanOrEqualTo(1);
    }

    @Test
    void aLayerFadesAsAWholeAndIsClearInTheNextFrame() {
        Pixels pixels = easel.draw(canvas -> {
            canvas.fade(0.5);
            canvas.pushLayer();
            canvas.rect(0, 0, 2, 1, WHITE);
            canvas.rect(1, 0, 2, 1, WHITE);
        });
        assertThat(List.of(pixels.red(0, 0), pixels.red(1, 0), pixels.red(2, 0)))
                .containsOnly(128);
        assertThat(easel.draw(Canvas::pushLayer).ink()).isZero();
    }

    @Test
    void aMultipliedLayerOfLightDarkensAllElse() {
        Pixels pixels = easel.draw(canvas -> {
            canvas.rect(0, 0, SIDE, SIDE, RED);
            canvas.blendMode(Blend.MULTIPLY);
            canvas.pushLayer();
            canvas.rect(0, 0, SIDE, SIDE, 0xFF202020);
            canvas.blendMode(Blend.ADD);
            canvas.rect(0, 0, 10, 10, WHITE);
            canvas.pop();
        });
        assertThat(pixels.count(RED)).isEqualTo(100);
        assertThat(pixels.at(50, 50)).isEqualTo(0xFF200000);
        assertThat(easel.draw(canvas -> canvas.rect(0, 0, 1, 1, RED)).count(RED))
                .isOne();
    }

    @Test
    void tooManyLayersAreRefusedByTheirLimit() {
        assertThatThrownBy(() -> easel.draw(canvas -> IntStream.range(0, 5).forEach(i -> canvas.pushLayer())))
                .hasMessageContaining("at most 4 layers");
        assertThatThrownBy(() -> easel.draw(canvas -> IntStream.range(0, 65).forEach(i -> {
                    canvas.pushLayer();
                    canvas.pop();
                })))
                .hasMessageContaining("at most 64 layers");
    }
}
