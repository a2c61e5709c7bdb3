package cabinet.host.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cabinet.api.TextStyle;
import cabinet.runtime.font.Fonts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SystemFontsTest {
    private static final TextStyle STYLE = TextStyle.of(40);

    private static Pixels text(Easel easel, String text) {
        return easel.draw(canvas -> canvas.text(text, 4, 60, STYLE, Easel.WHITE));
    }

    @Test
    void japaneseComesFromAnInstalledFont() {
        assumeTrue(
                "true".equals(System.getenv("CI")) || new Fonts().covering('語').isPresent(),
                "No Japanese font is installed; Debian has fonts-mplus");
        Fonts fonts = new Fonts();
        try (Easel easel = new Easel(fonts, System::nanoTime)) {
            Pixels.Bounds stroke = text(easel, "一").bounds();
            assertThat(stroke.width()).isBetween(32, 40);
            assertThat(stroke.height()).isBetween(2, 8);
            assertThat(text(easel, "語").ink())
                    .isGreaterThan(3 * text(easel, "一").ink());
        }
        assertThat(fonts.width("日本語", STYLE)).isCloseTo(120, within(1.0));
        assertThat(fonts.lineCount("日本語です。", STYLE.wrap(125, 9))).isEqualTo(2);
    }

    @Test
    void withOnlyDamagedFontsACharacterIsAVisibleBox(@TempDir Path folder) throws IOException {
        byte[] whole = Fonts.class
                .getResourceAsStream("/com/formdev/flatlaf/fonts/inter/Inter-Regular.otf")
                .readAllBytes();
        Files.write(folder.resolve("cut-short.otf"), Arrays.copyOf(whole, 5000));
        Files.write(folder.resolve("empty.ttf"), new byte[0]);
        Files.writeString(folder.resolve("words.ttc"), "ttcf is not all it takes".repeat(50));
        try (Easel easel = new Easel(new Fonts(List.of(folder.toString(), folder + "/absent")), System::nanoTime)) {
            assertThat(text(easel, "一").ink()).isPositive();
            assertThat(text(easel, "一").distanceFrom(text(easel, "語"))).isZero();
        }
    }
}
