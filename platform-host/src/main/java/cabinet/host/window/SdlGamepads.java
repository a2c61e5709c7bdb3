package cabinet.host.window;

import static cabinet.runtime.text.Messages.message;
import static cabinet.runtime.text.Messages.messageFor;
import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLGamepad.*;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_GAMEPAD;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;

import cabinet.api.Key;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The open gamepads: their buttons and axes as keys, their labels and their motors. */
final class SdlGamepads {
    private static final double LONGEST_RUMBLE_SECONDS = 10;

    private final Map<Integer, Long> handles = new HashMap<>();
    private boolean started;
    private int typeLastUsed = SDL_GAMEPAD_TYPE_STANDARD;

    /** Starts looking for pads; those already plugged in are then announced like any other. */
    void start() {
        if (!started) {
            started = true;
            if (!SDL_InitSubSystem(SDL_INIT_GAMEPAD)) {
                LoggerFactory.getLogger(SdlGamepads.class).warn("Gamepads are not available: {}", SDL_GetError());
            }
        }
    }

    void added(long nanos, int pad, WindowListener listener) {
        long handle = handles.containsKey(pad) ? 0 : SDL_OpenGamepad(pad);
        if (handle != 0) {
            handles.put(pad, handle);
            listener.padConnection(nanos, pad, true);
        }
    }

    void removed(long nanos, int pad, WindowListener listener) {
        Long handle = handles.remove(pad);
        if (handle != null) {
            SDL_CloseGamepad(handle);
            listener.padConnection(nanos, pad, false);
        }
    }

    void button(long nanos, int pad, int button, boolean down, WindowListener listener) {
        Key key = keyOf(button);
        Long handle = handles.get(pad);
        if (key != null && handle != null) {
            typeLastUsed = SDL_GetGamepadType(handle);
            listener.padInput(nanos, pad, key, down ? 1 : 0);
        }
    }

    void axis(long nanos, int pad, int axis, short value, WindowListener listener) {
        double amount = Math.min(1, Math.abs(value / (double) Short.MAX_VALUE));
        Key pushed = keyOf(axis, value < 0);
        Key opposite = keyOf(axis, value >= 0);
        if (pushed != null && opposite != null && handles.containsKey(pad)) {
            // A stick can cross its centre between two reports, and the side it left must come up first.
            if (opposite != pushed) {
                listener.padInput(nanos, pad, opposite, 0);
            }
            listener.padInput(nanos, pad, pushed, amount);
        }
    }

    void rumble(int pad, double strength, double seconds) {
        Long handle = handles.get(pad);
        if (handle != null) {
            int millis = (int) (Math.max(0, Math.min(LONGEST_RUMBLE_SECONDS, seconds)) * 1000);
            // SDL takes a duration of 0 as "for ever".
            short motor = millis == 0 ? 0 : (short) (int) (Math.max(0, Math.min(1, strength)) * 0xFFFF);
            SDL_RumbleGamepad(handle, motor, motor, millis);
        }
    }

    /** Returns null for a key whose label is the same whichever pad is in use. */
    @Nullable
    String label(Key key) {
        boolean sony = typeLastUsed >= SDL_GAMEPAD_TYPE_PS3 && typeLastUsed <= SDL_GAMEPAD_TYPE_PS5;
        return switch (key) {
            case PAD_SOUTH -> faceLabel(SDL_GAMEPAD_BUTTON_SOUTH);
            case PAD_EAST -> faceLabel(SDL_GAMEPAD_BUTTON_EAST);
            case PAD_WEST -> faceLabel(SDL_GAMEPAD_BUTTON_WEST);
            case PAD_NORTH -> faceLabel(SDL_GAMEPAD_BUTTON_NORTH);
            case PAD_LEFT_SHOULDER,
                    PAD_RIGHT_SHOULDER,
                    PAD_LEFT_TRIGGER,
                    PAD_RIGHT_TRIGGER,
                    PAD_LEFT_STICK_BUTTON,
                    PAD_RIGHT_STICK_BUTTON -> sony ? messageFor("window.sony", key) : null;
            default -> null;
        };
    }

    private @Nullable String faceLabel(int button) {
        return switch (SDL_GetGamepadButtonLabelForType(typeLastUsed, button)) {
            case SDL_GAMEPAD_BUTTON_LABEL_A -> message("window.key.pad_south");
            case SDL_GAMEPAD_BUTTON_LABEL_B -> message("window.key.pad_east");
            case SDL_GAMEPAD_BUTTON_LABEL_X -> message("window.key.pad_west");
            case SDL_GAMEPAD_BUTTON_LABEL_Y -> message("window.key.pad_north");
            case SDL_GAMEPAD_BUTTON_LABEL_CROSS -> message("window.sony.cross");
            case SDL_GAMEPAD_BUTTON_LABEL_CIRCLE -> message("window.sony.circle");
            case SDL_GAMEPAD_BUTTON_LABEL_SQUARE -> message("window.sony.square");
            case SDL_GAMEPAD_BUTTON_LABEL_TRIANGLE -> message("window.sony.triangle");
            default -> null;
        };
    }

    private static @Nullable Key keyOf(int axis, boolean negative) {
        return switch (axis) {
            case SDL_GAMEPAD_AXIS_LEFTX -> negative ? Key.PAD_STICK_LEFT : Key.PAD_STICK_RIGHT;
            case SDL_GAMEPAD_AXIS_LEFTY -> negative ? Key.PAD_STICK_UP : Key.PAD_STICK_DOWN;
            case SDL_GAMEPAD_AXIS_RIGHTX -> negative ? Key.PAD_RIGHT_STICK_LEFT : Key.PAD_RIGHT_STICK_RIGHT;
            case SDL_GAMEPAD_AXIS_RIGHTY -> negative ? Key.PAD_RIGHT_STICK_UP : Key.PAD_RIGHT_STICK_DOWN;
            case SDL_GAMEPAD_AXIS_LEFT_TRIGGER -> Key.PAD_LEFT_TRIGGER;
            case SDL_GAMEPAD_AXIS_RIGHT_TRIGGER -> Key.PAD_RIGHT_TRIGGER;
            default -> null;
        };
    }

    private static @Nullable Key keyOf(int button) {
        return switch (button) {
            case SDL_GAMEPAD_BUTTON_SOUTH -> Key.PAD_SOUTH;
            case SDL_GAMEPAD_BUTTON_EAST -> Key.PAD_EAST;
            case SDL_GAMEPAD_BUTTON_WEST -> Key.PAD_WEST;
            case SDL_GAMEPAD_BUTTON_NORTH -> Key.PAD_NORTH;
            case SDL_GAMEPAD_BUTTON_BACK -> Key.PAD_BACK;
            case SDL_GAMEPAD_BUTTON_START -> Key.PAD_START;
            case SDL_GAMEPAD_BUTTON_LEFT_STICK -> Key.PAD_LEFT_STICK_BUTTON;
            case SDL_GAMEPAD_BUTTON_RIGHT_STICK -> Key.PAD_RIGHT_STICK_BUTTON;
            case SDL_GAMEPAD_BUTTON_LEFT_SHOULDER -> Key.PAD_LEFT_SHOULDER;
            case SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER -> Key.PAD_RIGHT_SHOULDER;
            case SDL_GAMEPAD_BUTTON_DPAD_UP -> Key.PAD_UP;
            case SDL_GAMEPAD_BUTTON_DPAD_DOWN -> Key.PAD_DOWN;
            case SDL_GAMEPAD_BUTTON_DPAD_LEFT -> Key.PAD_LEFT;
            case SDL_GAMEPAD_BUTTON_DPAD_RIGHT -> Key.PAD_RIGHT;
            default -> null;
        };
    }
}
