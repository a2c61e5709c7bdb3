package cabinet.host.input;

import cabinet.api.Click;
import cabinet.api.Key;
import cabinet.host.window.Modifiers;
import java.nio.file.Path;
import java.util.OptionalInt;

/** One item of the stream that {@link InputService#next} gives. Positions are in framebuffer pixels. */
public sealed interface InputEvent {
    /** Returns when it happened, on the scale of {@link System#nanoTime}. */
    long nanos();

    /**
     * A game's action changed. A key gives a press and a release; a stick or trigger gives amounts, with a press or a
     * release after the one that crosses one half.
     */
    record Action(long nanos, Kind kind, int seat, String action, double amount) implements InputEvent {
        public enum Kind {
            PRESS,
            RELEASE,
            AXIS
        }
    }

    /** In a game or a menu. Undo and redo repeat while held. */
    record Host(long nanos, HostAction action) implements InputEvent {}

    /** In a menu. Commands that move repeat while held. */
    record Menu(long nanos, MenuCommand command, Key key, boolean shift, boolean repeat) implements InputEvent {}

    /** In a menu, a key that is neither a menu command nor a host action. It repeats while held. */
    record Typed(long nanos, Key key, Modifiers modifiers, boolean repeat) implements InputEvent {
        /** Returns the digit of a key in the top row or on the number pad. */
        public OptionalInt digit() {
            return key.name().matches("(DIGIT|NUMPAD)_[0-9]")
                    ? OptionalInt.of(key.name().charAt(key.name().length() - 1) - '0')
                    : OptionalInt.empty();
        }
    }

    /** While {@link InputService#setTyping} is on. Backspace gives {@code \b} and repeats, and Enter gives {@code \n}. */
    record Text(long nanos, String text) implements InputEvent {}

    /** The answer to {@link InputService#capture}. */
    record Captured(long nanos, Binding binding) implements InputEvent {}

    record PointerMove(long nanos, double x, double y) implements InputEvent {}

    record PointerButton(long nanos, Click button, boolean down, double x, double y) implements InputEvent {}

    /** Positive scrolls up; a touchpad gives fractions, which add up to whole {@code steps}. */
    record Wheel(long nanos, double notches, int steps) implements InputEvent {}

    /** When a pad goes, the releases of what it held come first. */
    record PadConnection(long nanos, boolean connected) implements InputEvent {}

    /** When focus goes, or the window is minimised, the releases of everything held come first. */
    record Focus(long nanos, boolean focused) implements InputEvent {}

    /** The window entered or left full screen, perhaps through a button or key of the system. */
    record FullScreen(long nanos, boolean fullScreen) implements InputEvent {}

    /** The picture needs drawing again, perhaps at another size or on another display. */
    record Redraw(long nanos) implements InputEvent {}

    record CloseRequest(long nanos) implements InputEvent {}

    record FileDrop(long nanos, Path file) implements InputEvent {}
}
