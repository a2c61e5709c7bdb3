package cabinet.runtime.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Game;
import cabinet.api.Input;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredPictureTest {
    @TempDir
    Path folder;

    static final class Dot implements Game {
        private int x = 10;

        @Override
        public void update(Input input) {
            x++;
        }

        @Override
        public void render(Canvas canvas) {
            canvas.rect(x, 4, 2, 3, Colors.WHITE);
        }
    }

    @Test
    void theFirstFrameIsStoredAndALaterOneMustMatchIt() {
        GameDriver game = GameDriver.of(
                        catalog -> catalog.add("dot", "Dot", Dot.class).size(32, 16))
                .start();
        Path png = folder.resolve("pictures/dot.png");
        assertThatThrownBy(() -> game.assertLooksLike(png))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("now stored");
        game.assertLooksLike(png).tick();
        assertThatThrownBy(() -> game.assertLooksLike(png))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("6 pixels differ, the first at 10, 4");
        assertThat(folder.resolve("pictures/dot.actual.png")).exists();
    }
}
