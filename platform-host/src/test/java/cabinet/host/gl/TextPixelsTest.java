package cabinet.host.gl;

import static cabinet.host.gl.Easel.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import cabinet.api.TextStyle;
import cabinet.host.gl.Pixels.Bounds;
import cabinet.runtime.font.Fonts;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class TextPixelsTest {
    private static final TextStyle STYLE = TextStyle.of(16);
    private static final Fonts FONTS = new Fonts();

    @AutoClose
    private static Easel easel;

    @BeforeAll
    static void open() {
        easel = new Easel(FONTS, System::nanoTime);
    }

    private static Pixels text(String text, double x, TextStyle style) {
        return easel.draw(canvas -> canvas.text(text, x, 40, style, WHITE));
    }

    @Test
    void isRasterisedAtItsSizeOnScreen() {
        Pixels small = easel.draw(Easel.scaled(4), canvas -> canvas.text("Hg8", 2, 10, TextStyle.of(10), WHITE));
        assertThat(small.distanceFrom(text("Hg8", 8, TextStyle.of(40)))).isZero();
        assertThat((double) small.count(WHITE)).isGreaterThan(0.6 * small.ink());
    }

    @Test
    void capitalsAreCentredOnTheAnchorsHeight() {
        Bounds bounds = text("H", 10, TextStyle.of(44)).bounds();
        assertThat(bounds.height()).isBetween(32, 33);
        assertThat((bounds.top() + bounds.bottom()) / 2.0).isCloseTo(40, within(0.5));
    }

    @Test
    void isAlignedAndAsWideAsMeasured() {
        double width = FONTS.width("TATTOO", STYLE);
        assertThat(text("TATTOO", 64, STYLE.right()).bounds().right()).isBetween(63, 65);
        assertThat(text("TATTOO", 64, STYLE).bounds().left()).isBetween(63, 65);
        Bounds centred = text("TATTOO", 64, STYLE.centered()).bounds();
        assertThat((centred.left() + centred.right()) / 2.0).isCloseTo(64, within(1.0));
        assertThat((double) centred.width()).isCloseTo(width, within(2.0));
    }

    @Test
    void isKernedAndHasEvenDigitsOnRequest() {
        assertThat(FONTS.width("AV", STYLE)).isLessThan(FONTS.width("A", STYLE) + FONTS.width("V", STYLE) - 0.5);
        assertThat(FONTS.width("111", STYLE)).isLessThan(FONTS.width("808", STYLE));
        assertThat(FONTS.width("111", STYLE.evenDigits())).isEqualTo(FONTS.width("808", STYLE.evenDigits()));
    }

    @Test
    void heavierWeightsHaveMoreInk() {
        assertThat(text("Weight", 5, STYLE.medium()).ink())
                .isStrictlyBetween(
                        text("Weight", 5, STYLE).ink(),
                        text("Weight", 5, STYLE.bold()).ink());
    }

    @Test
    void staysWithinTheWidthThatItIsFittedOrWrappedTo() {
        String words = "Falling blocks fill the well until no room is left";
        assertThat(text(words, 10, STYLE.fit(80)).bounds().right()).isBetween(70, 91);
        Bounds wrapped = text(words, 10, STYLE.wrap(80, 3)).bounds();
        assertThat(wrapped.right()).isLessThanOrEqualTo(91);
        assertThat(wrapped.height()).isBetween(56, 62);
        assertThat(FONTS.lineCount("one\r\ntwo\rthree\n", STYLE.wrap(500, 9))).isEqualTo(3);
    }

    @Test
    void turnsWithTheCanvas() {
        Pixels upright = text("Turned", 10, STYLE);
        Pixels turned = easel.draw(canvas -> {
            canvas.rotate(Math.PI / 2);
            canvas.text("Turned", 10, -40, STYLE, WHITE);
        });
        assertThat(turned.bounds().height()).isCloseTo(upright.bounds().width(), within(2));
        assertThat(turned.ink()).isCloseTo(upright.ink(), withinPercentage(5));
    }

    @Test
    void controlCharactersDrawNothing() {
        assertThat(text("a\0b\033\u202Ec", 5, STYLE).distanceFrom(text("abc", 5, STYLE)))
                .isZero();
    }

    @Test
    void survivesAFrameThatOverflowsTheAtlas() {
        Pixels alone = text("Before", 5, STYLE);
        Pixels crowded = easel.draw(canvas -> {
            canvas.text("Before", 5, 40, STYLE, WHITE);
            canvas.clip(0, 127, 1, 1);
            for (int size = 400; size < 440; size++) {
                canvas.text("MW", 20, 0, TextStyle.of(size), WHITE);
            }
        });
        assertThat(crowded.distanceFrom(alone)).isZero();
        assertThat(text("Before", 5, STYLE).distanceFrom(alone)).isZero();
    }
}
