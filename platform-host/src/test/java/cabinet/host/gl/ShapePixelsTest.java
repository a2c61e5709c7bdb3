package cabinet.host.gl;

import static cabinet.host.gl.Easel.BLACK;
import static cabinet.host.gl.Easel.BLUE;
import static cabinet.host.gl.Easel.RED;
import static cabinet.host.gl.Easel.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.host.gl.Pixels.Bounds;
import java.util.function.Consumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapePixelsTest {
    @AutoClose
    private static Easel easel;

    @BeforeAll
    static void open() {
        easel = new Easel();
    }

    @Test
    void aRectangleFillsWholePixels() {
        Pixels pixels = easel.draw(canvas -> canvas.rect(10.2, 19.7, 30, 12, RED));
        assertThat(pixels.bounds()).isEqualTo(new Bounds(10, 20, 40, 32));
        assertThat(pixels.count(RED)).isEqualTo(30 * 12);
    }

    @Test
    void laterShapesBlendOverEarlierOnes() {
        Pixels pixels = easel.draw(canvas -> {
            canvas.rect(0, 0, 20, 20, BLUE);
            canvas.rect(10, 0, 20, 20, 0x80FF0000);
        });
        assertThat(pixels.red(15, 5)).isCloseTo(128, within(1));
        assertThat(pixels.at(15, 5) & 0xFF).isCloseTo(127, within(1));
        assertThat(pixels.at(5, 5)).isEqualTo(BLUE);
    }

    @Test
    void curvedShapesCoverTheirTrueArea() {
        assertThat(easel.draw(canvas -> canvas.circle(60.3, 60.6, 20, WHITE)).ink())
                .isCloseTo(Math.PI * 400, withinPercentage(0.5));
        assertThat(easel.draw(canvas -> canvas.ring(60, 60, 20, 4, WHITE)).ink())
                .isCloseTo(Math.PI * (400 - 256), withinPercentage(1));
        assertThat(easel.draw(canvas -> canvas.roundRect(5, 5, 60, 40, 10, WHITE))
                        .ink())
                .isCloseTo(2400 - (4 - Math.PI) * 100, withinPercentage(0.5));
        assertThat(easel.draw(canvas -> canvas.line(10, 10, 70, 90, 4, WHITE)).ink())
                .isCloseTo(400 + Math.PI * 4, withinPercentage(1));
    }

    @Test
    void aCircleHasASmoothEdge() {
        Pixels pixels = easel.draw(canvas -> canvas.circle(60, 60, 20, WHITE));
        assertThat(Easel.SIDE * Easel.SIDE - pixels.count(WHITE) - pixels.count(BLACK))
                .isBetween(90L, 170L);
    }

    @Test
    void anOutlineLiesJustInsideItsRectangle() {
        Pixels pixels = easel.draw(canvas -> canvas.outline(10, 10, 40, 30, 0, 2, WHITE));
        assertThat(pixels.bounds()).isEqualTo(new Bounds(10, 10, 50, 40));
        assertThat(pixels.count(WHITE)).isEqualTo(40 * 30 - 36 * 26);
    }

    @Test
    void aLargeOutlineLooksTheSameInStrips() {
        for (double radius : new double[] {0, 7.3, 45}) {
            for (double thickness : new double[] {0.4, 2.5, 20, 49.5, 80}) {
                Consumer<Canvas> outline = canvas -> canvas.outline(3.3, 5.6, 101, 91, radius, thickness, 0x80FFFFFF);
                // Nothing in a long run is cut into strips.
                Pixels whole = easel.draw(Easel.scaled(1.1), outline.andThen(canvas -> {
                    for (int i = 0; i < Batch.LONG_RUN; i++) {
                        canvas.rect(-9, -9, 1, 1, RED);
                    }
                }));
                assertThat(easel.draw(Easel.scaled(1.1), outline).distanceFrom(whole))
                        .as("radius %s, thickness %s", radius, thickness)
                        .isLessThanOrEqualTo(1);
            }
        }
    }

    @Test
    void aGradientRunsFromTopToBottom() {
        Pixels pixels = easel.draw(canvas -> canvas.gradient(0, 0, 20, 100, RED, BLUE));
        for (int y = 0; y < 100; y++) {
            assertThat((double) pixels.red(9, y)).isCloseTo(255 * (1 - (y + 0.5) / 100), within(1.0));
        }
    }

    @Test
    void aConcavePolygonIsFilledOnceWhicheverWayItWinds() {
        double[] clockwise = {10, 10, 90, 10, 90, 90, 50, 40, 10, 90};
        double[] anticlockwise = {10, 90, 50, 40, 90, 90, 90, 10, 10, 10};
        for (double[] corners : new double[][] {clockwise, anticlockwise}) {
            Pixels pixels = easel.draw(canvas -> canvas.polygon(corners, 0x80FFFFFF));
            assertThat(pixels.ink()).isCloseTo((6400 - 2000) * 128 / 255.0, withinPercentage(1));
            assertThat(pixels.at(50, 70)).isEqualTo(BLACK);
            assertThat(pixels.distanceFrom(easel.draw(canvas -> {}))).isCloseTo(128, within(1));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.75, 1, 1.1, 1.25, 1.37, 1.5})
    void tilesMeetWithoutSeamOrOverlapAtAnyScale(double scale) {
        Pixels tiles = easel.draw(Easel.scaled(scale), canvas -> {
            for (int i = 0; i < 64; i++) {
                canvas.rect(3 + 9.5 * (i % 8), 3 + 9.5 * (i >> 3), 9.5, 9.5, 0x80FFFFFF);
            }
        });
        assertThat(tiles.distanceFrom(easel.draw(Easel.scaled(scale), canvas -> canvas.rect(3, 3, 76, 76, 0x80FFFFFF))))
                .isZero();
    }

    @Test
    void gridLinesAreEquallyThickWhereverTheyFall() {
        for (int x = 0; x < 8; x++) {
            int left = 10 + x;
            assertThat(easel.draw(Easel.scaled(1.37), canvas -> canvas.rect(left, 0, 1, 60, WHITE))
                            .bounds()
                            .width())
                    .isEqualTo(1);
        }
    }

    @Test
    void clipsIntersectAndEndWithTheirPop() {
        Pixels pixels = easel.draw(Easel.scaled(2), canvas -> {
            canvas.push();
            canvas.clip(5, 5, 20, 20);
            canvas.translate(10, 10);
            canvas.clip(0, 0, 40, 10);
            canvas.circle(0, 0, 60, RED);
            canvas.clip(0, 0, Double.NaN, 5);
            canvas.circle(0, 0, 60, WHITE);
            canvas.pop();
            canvas.rect(40, 40, 10, 10, BLUE);
        });
        assertThat(pixels.count(RED)).isEqualTo(30 * 20);
        assertThat(pixels.count(BLUE)).isEqualTo(20 * 20);
        assertThat(pixels.bounds()).isEqualTo(new Bounds(20, 20, 100, 100));
    }

    @Test
    void aLetterboxedPictureStaysInsideItsBox() {
        Pixels pixels = easel.draw(Placement.fit(32, 16, 0, 0, 128, 128), canvas -> canvas.circle(0, 0, 500, RED));
        assertThat(pixels.count(RED)).isEqualTo(128 * 64);
        assertThat(pixels.at(0, 31)).isEqualTo(Colors.BACKGROUND);
        assertThat(pixels.at(0, 32)).isEqualTo(RED);
    }
}
