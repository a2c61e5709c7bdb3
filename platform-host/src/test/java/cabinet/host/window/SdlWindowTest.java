package cabinet.host.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import cabinet.api.Key;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SdlWindowTest {
    @Test
    void drawsWithNoDisplayAndOpensAgain() {
        for (int round = 0; round < 2; round++) {
            try (Window window = TestWindows.offscreen(64, 32)) {
                assertThat(List.of(window.width(), window.height())).containsExactly(64, 32);
                glClearColor(1, 0, 1, 1);
                glClear(GL_COLOR_BUFFER_BIT);
                int[] pixel = new int[1];
                glReadPixels(5, 5, 1, 1, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixel);
                assertThat(pixel[0] & 0xFFFFFF).isEqualTo(0xFF00FF);
            }
        }
    }

    @Test
    @Timeout(30)
    void anotherThreadEndsAWait() {
        Window window = TestWindows.offscreen(8, 8);
        try (window) {
            var listener = new WindowListener() {};
            for (int round = 0; round < 20; round++) {
                window.poll(listener);
                new Thread(window::wake).start();
                window.waitEvents(TimeUnit.SECONDS.toNanos(40), listener);
            }
        }
        window.wake();
    }

    @Test
    void everyKeyHasItsOwnLabel() {
        try (Window window = TestWindows.offscreen(8, 8)) {
            assertThat(Stream.of(Key.values()).map(window::label))
                    .doesNotHaveDuplicates()
                    .noneMatch(String::isBlank);
            assertThat(Stream.of(Key.W, Key.DIGIT_0, Key.LEFT, Key.SPACE, Key.F11, Key.LEFT_SHIFT, Key.NUMPAD_4)
                            .map(window::label))
                    .containsExactly("W", "0", "←", "Space", "F11", "Left Shift", "Num 4");
            assertThat(window.letter(Key.Z)).isEqualTo(Key.Z);
            assertThat(window.letter(Key.COMMA)).isNull();
        }
    }

    @Test
    void theClipboardTakesLongText() {
        try (Window window = TestWindows.offscreen(8, 8)) {
            String before = window.clipboard();
            String text = "Zoë 大".repeat(50_000);
            window.setClipboard(text);
            assertThat(window.clipboard()).isEqualTo(text);
            window.setClipboard(before);
        }
    }
}
