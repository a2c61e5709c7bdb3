package cabinet.host.gl;

import static cabinet.host.gl.Easel.SIDE;
import static cabinet.host.gl.Easel.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Font;
import cabinet.api.Sprite;
import cabinet.api.TextStyle;
import cabinet.runtime.assets.JarAssets;
import cabinet.runtime.draw.Described;
import cabinet.runtime.draw.DrawList;
import cabinet.runtime.draw.ImageSprite;
import cabinet.runtime.draw.RecordingCanvas;
import cabinet.runtime.draw.SheetLetters;
import cabinet.runtime.font.Fonts;
import cabinet.runtime.font.GameFont;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameFontPixelsTest {
    private static final String INTER = "com/formdev/flatlaf/fonts/inter/Inter-Regular.otf";

    @AutoClose
    private static Easel easel;

    private final JarAssets assets = new JarAssets(getClass().getClassLoader());
    private final RecordingCanvas canvas = new RecordingCanvas(SIDE, SIDE, assets.fontPainter());
    private final DrawList list = DrawList.local();

    @BeforeAll
    static void open() {
        easel = new Easel();
    }

    private Pixels text(String text, TextStyle style, double scale) {
        canvas.setPixelsPerUnit(scale);
        canvas.begin(list);
        canvas.rect(0, 0, SIDE, SIDE, Easel.BLACK);
        canvas.text(text, 2, 20, style, WHITE);
        canvas.end();
        assets.fontPainter().takeImages().forEach(easel.textures::add);
        return easel.show(list, Easel.scaled(scale));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 2, 2.5})
    void aFontFileLooksAsItDoesInTheHostAtEveryScale(double scale) {
        TextStyle style = TextStyle.of(12).wrap(46, 2);
        assertThat(text("AVATAR, To fly", style.font(assets.font(INTER)), scale)
                        .distanceFrom(text("AVATAR, To fly", style, scale)))
                .isLessThanOrEqualTo(1);
    }

    @Test
    void knownGlyphsAreNotSentAgain() {
        TextStyle style = TextStyle.of(12).font(assets.font(INTER));
        text("abc", style, 1);
        canvas.begin(list);
        canvas.text("abc", 2, 40, style, WHITE);
        canvas.end();
        assertThat(assets.fontPainter().takeImages()).isEmpty();
        assertThat(list.describe()).extracting(Described::text).containsExactly("abc");
    }

    @Test
    void textThatKeepsChangingSizeIsAlwaysDrawn() {
        Font font = assets.font(INTER);
        for (int size = 200; size < 320; size += 2) {
            assertThat(text("HMW", TextStyle.of(size).font(font), 1).ink()).isGreaterThan(1000);
        }
    }

    @Test
    void aSheetsLettersAreAsWideAsTheirInkAndOnePixelMore() {
        Sprite sheet = easel.sprite(8, 0, WHITE, 0, 0, WHITE, WHITE, WHITE, 0, 0, WHITE, 0, 0, WHITE, 0, WHITE, 0)
                .nearest();
        TextStyle style =
                TextStyle.of(2).font(new GameFont(new SheetLetters((ImageSprite) sheet, 4, 2, "in", new Fonts())));
        Pixels pixels = text("in i", style, 3);
        assertThat(canvas.width("in i", style)).isEqualTo(2 + 4 + 2 + 2);
        assertThat(canvas.height("in in", style.wrap(7, 5))).isEqualTo(6);
        assertThat(pixels.bounds()).isEqualTo(new Pixels.Bounds(6, 57, 33, 63));
        assertThat(pixels.count(WHITE)).isEqualTo(9 * 9);
        assertThat(text("W", style, 5).ink())
                .as("a letter that the sheet lacks")
                .isPositive();
    }

    @Test
    void anAccentSitsOnItsLetter() {
        TextStyle style = TextStyle.of(24);
        assertThat(text("cafe\u0301", style, 1).distanceFrom(text("caf\u00e9", style, 1)))
                .isZero();
        Pixels.Bounds plain = text("X", style, 2).bounds();
        Pixels.Bounds accented = text("X\u0301", style, 2).bounds();
        assertThat(accented.right()).isEqualTo(plain.right());
        assertThat(accented.top()).isLessThan(plain.top() - 5);
    }

    @Test
    void aFileThatIsNoFontIsNamed() {
        assertThatThrownBy(() -> assets.font("cabinet/host/gl/quad.vert"))
                .hasMessageContainingAll("quad.vert", "no TrueType or OpenType font");
    }
}
