package cabinet.host.gl;

import static cabinet.host.gl.Easel.BLUE;
import static cabinet.host.gl.Easel.GREEN;
import static cabinet.host.gl.Easel.RED;
import static cabinet.host.gl.Easel.SIDE;
import static cabinet.host.gl.Easel.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cabinet.api.Sprite;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PixelArtPixelsTest {
    @AutoClose
    private static Easel easel;

    @BeforeAll
    static void open() {
        easel = new Easel();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3, 0.5, 0.77})
    void twoTexelsFillThirtyTwoPixelsEachWhereverTheyLie(double x) {
        Sprite sprite = easel.sprite(2, BLUE, WHITE).nearest();
        Pixels pixels = easel.draw(canvas -> canvas.sprite(sprite, x, x, 64, 1));
        assertThat(List.of(pixels.count(BLUE), pixels.count(WHITE))).containsOnly(32L);
    }

    @Test
    void smoothAndSharpSpritesOfOneImageKeepTheirOwnLook() {
        Sprite smooth = easel.sprite(2, BLUE, WHITE);
        Pixels pixels = easel.draw(canvas -> {
            canvas.sprite(smooth, 0, 0, 64, 1);
            canvas.sprite(smooth.nearest(), 0, 1, 64, 1);
        });
        assertThat(pixels.count(WHITE)).isEqualTo(16 + 32);
    }

    @Test
    void tilesLeaveNoSeamAndShowNoNeighbourAtAnyScrollOrZoom() {
        Sprite tile = easel.sprite(3, RED, RED, RED, RED, GREEN, RED, RED, RED, RED)
                .nearest()
                .region(1, 1, 1, 1);
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            Pixels pixels = easel.draw(Easel.scaled(1 + round % 3), canvas -> {
                canvas.scale(random.nextDouble(1, 2));
                canvas.translate(random.nextDouble(-8, 0), random.nextDouble(-8, 0));
                for (int i = 0; i < 400; i++) {
                    int row = i / 20;
                    canvas.sprite(tile, i % 20 * 8, row * 8, 8, 8);
                }
            });
            assertThat(pixels.count(GREEN)).isEqualTo(SIDE * SIDE);
        }
    }

    @Test
    void aFlippedSpriteStaysInItsPlace() {
        Sprite sprite = easel.sprite(2, RED, GREEN, BLUE, WHITE).nearest();
        Pixels pixels = easel.draw(canvas -> {
            canvas.sprite(sprite.flippedX(), 0, 0);
            canvas.sprite(sprite.flippedY(), 2, 0);
            canvas.sprite(sprite.flippedX().region(0, 0, 1, 1), 4, 0);
            canvas.scale(-1, 1);
            canvas.sprite(sprite, -7, 0);
        });
        assertThat(IntStream.range(0, 7).map(x -> pixels.at(x, 0)))
                .containsExactly(GREEN, RED, BLUE, WHITE, GREEN, GREEN, RED);
    }

    @Test
    void aStretchedCircleIsAnEllipse() {
        Pixels pixels = easel.draw(canvas -> {
            canvas.scale(2, 0.5);
            canvas.circle(30, 100, 20, WHITE);
        });
        assertThat(pixels.ink()).isCloseTo(Math.PI * 40 * 10, within(10.0));
    }

    @Test
    void thePictureGrowsByWholeNumbersAndShrinksAsItMust() {
        assertThat(Placement.fit(320, 180, true, 0, 0, 1279, 719))
                .isEqualTo(new Placement(160, 90, 3, 160, 90, 960, 540));
        assertThat(Placement.fit(320, 180, true, 0, 0, 160, 160).scale()).isEqualTo(0.5);
    }
}
