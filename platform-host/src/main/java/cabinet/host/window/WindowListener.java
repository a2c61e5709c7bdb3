package cabinet.host.window;

import cabinet.api.Click;
import cabinet.api.Key;
import java.nio.file.Path;

/**
 * Receives a window's events in the order they happened. Times are on the scale of {@link System#nanoTime} and never go
 * back. Positions are in framebuffer pixels from the top left.
 */
public interface WindowListener {
    /** A key, by position, or one of the mouse's further buttons. The system's auto-repeat is left out. */
    default void key(long nanos, Key key, boolean down, Modifiers modifiers) {}

    /** Finished text from the keyboard or an input method, while {@link Window#startTextInput} is in force. */
    default void text(long nanos, String text) {}

    default void pointerMoved(long nanos, double x, double y) {}

    default void pointerButton(long nanos, Click button, boolean down, double x, double y) {}

    /** The wheel turned by so many notches, perhaps a fraction; positive scrolls up. */
    default void wheel(long nanos, double notches) {}

    /** A gamepad came or went. Its number is not reused. */
    default void padConnection(long nanos, int pad, boolean connected) {}

    /** A button is now at 0 or 1, or a trigger or one direction of a stick anywhere between, with no dead zone. */
    default void padInput(long nanos, int pad, Key key, double amount) {}

    default void focus(long nanos, boolean focused) {}

    default void minimised(long nanos, boolean minimised) {}

    /** The window entered or left full screen, whether Cabinet or the system asked for it. */
    default void fullScreen(long nanos, boolean fullScreen) {}

    /** The picture needs drawing again: it was resized, uncovered or moved to another display, or key labels changed. */
    default void redraw(long nanos) {}

    default void closeRequested(long nanos) {}

    default void fileDropped(long nanos, Path file) {}
}
