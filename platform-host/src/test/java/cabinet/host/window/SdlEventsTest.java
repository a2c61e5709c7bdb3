package cabinet.host.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_LSHIFT;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_LEFT;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_W;

import cabinet.api.Click;
import cabinet.api.Key;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.system.MemoryUtil;

class SdlEventsTest implements WindowListener {
    private final List<String> heard = new ArrayList<>();
    private final List<Long> times = new ArrayList<>();
    private final SDL_Event event = SDL_Event.create();
    private long sdlNow = 1000;

    @ParameterizedTest
    @CsvSource({"1, 100.0, 41.0", "1.5, 150.0, 61.5", "2, 200.0, 82.0"})
    void positionsAreInFramebufferPixels(double density, String x, String y) {
        SdlEvents events = events(density);
        event.type(SDL_EVENT_MOUSE_MOTION).motion().x(100).y(41);
        events.dispatch(event, this);
        event.type(SDL_EVENT_MOUSE_BUTTON_DOWN)
                .button()
                .button((byte) SDL_BUTTON_LEFT)
                .down(true)
                .x(100)
                .y(41);
        events.dispatch(event, this);
        assertThat(heard).containsExactly(x + " " + y, "LEFT " + x + " " + y);
    }

    @Test
    void autoRepeatIsDroppedAndTimesNeverGoBackOrAhead() {
        SdlEvents events = events(1);
        var key = event.type(SDL_EVENT_KEY_DOWN)
                .key()
                .scancode(SDL_SCANCODE_W)
                .mod((short) SDL_KMOD_LSHIFT)
                .down(true);
        key.timestamp(Long.MAX_VALUE / 4);
        events.dispatch(event, this);
        key.repeat(true);
        events.dispatch(event, this);
        key.repeat(false).down(false).timestamp(0);
        events.dispatch(event, this);
        assertThat(heard).containsExactly("W true true", "W false true");
        assertThat(times).isSorted().allMatch(time -> time - System.nanoTime() <= 0);
    }

    @Test
    void aFreshKeyIsFreshHoweverFarTheClocksHaveDriftedApart() {
        SdlEvents events = events(1);
        // Java's clock goes on, and SDL's stands still.
        long before = System.nanoTime();
        event.type(SDL_EVENT_KEY_DOWN).key().scancode(SDL_SCANCODE_W).timestamp(sdlNow);
        events.dispatch(event, this);
        assertThat(times.get(0) - before).isNotNegative();
    }

    @Test
    void aFullScreenThatTheSystemEntersOrLeavesIsReported() {
        events(1).dispatch(event.type(SDL_EVENT_WINDOW_ENTER_FULLSCREEN), this);
        events(1).dispatch(event.type(SDL_EVENT_WINDOW_LEAVE_FULLSCREEN), this);
        assertThat(heard).containsExactly("full screen true", "full screen false");
    }

    @Test
    void aDroppedFileArrives() {
        ByteBuffer name = MemoryUtil.memUTF8("a replay");
        event.type(SDL_EVENT_DROP_FILE).drop().data(name);
        events(1).dispatch(event, this);
        MemoryUtil.memFree(name);
        assertThat(heard).containsExactly("a replay");
    }

    private SdlEvents events(double density) {
        return new SdlEvents(new SdlKeyboard(), new SdlGamepads(), () -> density, () -> sdlNow);
    }

    @Override
    public void key(long nanos, Key key, boolean down, Modifiers modifiers) {
        heard.add(key + " " + down + " " + modifiers.shift());
        times.add(nanos);
    }

    @Override
    public void pointerMoved(long nanos, double x, double y) {
        heard.add(x + " " + y);
    }

    @Override
    public void pointerButton(long nanos, Click button, boolean down, double x, double y) {
        heard.add(button + " " + x + " " + y);
    }

    @Override
    public void fileDropped(long nanos, Path file) {
        heard.add(file.toString());
    }

    @Override
    public void fullScreen(long nanos, boolean fullScreen) {
        heard.add("full screen " + fullScreen);
    }
}
