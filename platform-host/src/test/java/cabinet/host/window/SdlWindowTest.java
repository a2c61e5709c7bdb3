package cabinet.host.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import cabinet.api.Key;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.system.Platform;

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

    @ParameterizedTest
    @CsvSource({"1, 1920, 1080, 720", "1.5, 1920, 1008, 857", "1, 1366, 728, 619", "2, 3840, 2100, 1440", "1, 0, 0, 720"
    })
    void theFirstWindowLeavesRoomForItsTitleBar(double contentScale, int roomWidth, int roomHeight, int height) {
        assertThat(Math.round(720 * SdlContext.initialScale(contentScale, roomWidth, roomHeight)))
                .isEqualTo(height);
    }

    @Test
    void windowsIsGivenAFolderWithoutEscapes() {
        Path folder = Path.of("my games #1").toAbsolutePath();
        assertThat(SdlWindow.forSystem(folder.toUri(), Platform.WINDOWS)).isEqualTo(folder.toString());
        assertThat(SdlWindow.forSystem(folder.toUri(), Platform.LINUX)).endsWith("my%20games%20%231");
        assertThat(SdlWindow.forSystem(URI.create("https://example.org/a%20b"), Platform.WINDOWS))
                .endsWith("a%20b");
    }

    @Test
    void aDragCountsAsLostFocusAndStepsOnlyInsideThePump() {
        List<String> heard = new ArrayList<>();
        var listener = new WindowListener() {
            @Override
            public void focus(long nanos, boolean focused) {
                heard.add("focus " + focused);
            }
        };
        SDL_Event live = SDL_Event.create().type(SDLEvents.SDL_EVENT_WINDOW_EXPOSED);
        live.window().data1(1);
        Window window = TestWindows.offscreen(8, 8);
        try (window;
                DragWatch drags = new DragWatch(System::nanoTime)) {
            drags.start(() -> {
                heard.add("step");
                SDLEvents.SDL_PushEvent(live);
            });
            SDLEvents.SDL_PushEvent(live);
            drags.during(() -> List.of(live, live).forEach(SDLEvents::SDL_PushEvent), listener);
            drags.during(() -> {}, listener);
        }
        assertThat(heard).containsExactly("focus false", "step", "step", "focus true");
    }

    @ParameterizedTest
    @EnumSource
    void everySystemHasItsAdvice(Platform system) {
        assertThat(WindowUnavailableException.noDisplay(system, "")).hasMessageEndingWith("need no display.");
        assertThat(WindowUnavailableException.noOpenGl(system, true, "EGL")).hasMessageContainingAll("Install", "EGL");
        assertThat(WindowUnavailableException.noOpenGl(system, false, "")).hasMessageContaining("Install");
    }
}
