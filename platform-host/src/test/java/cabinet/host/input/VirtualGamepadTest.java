package cabinet.host.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLGamepad.*;
import static org.lwjgl.sdl.SDLJoystick.*;

import cabinet.api.Key;
import cabinet.host.window.TestWindows;
import cabinet.host.window.Window;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.sdl.SDL_VirtualJoystickDescRumbleCallback;
import org.lwjgl.system.MemoryStack;

/** SDL's simulated gamepad, through the real window and the real input service. */
class VirtualGamepadTest {
    private final List<Integer> motorSpeeds = new ArrayList<>();
    private Window window;
    private InputService input;

    @Test
    void aPadIsPluggedInPlaysShakesAndIsUnplugged() {
        try (var motor = SDL_VirtualJoystickDescRumbleCallback.create(
                        (data, low, high) -> motorSpeeds.add(Short.toUnsignedInt(low)));
                Window opened = TestWindows.offscreen(8, 8)) {
            window = opened;
            input = new InputService(window, System::nanoTime);
            input.useGame(Desk.GAME.add(0, "up", Binding.of(Key.PAD_RIGHT_TRIGGER)), 1);
            window.swap();
            events();

            int pad = attach(motor);
            assertThat(events()).containsExactly("plugged");
            long joystick = SDL_GetJoystickFromID(pad);

            SDL_SetJoystickVirtualButton(joystick, SDL_GAMEPAD_BUTTON_SOUTH, true);
            assertThat(events()).containsExactly("+drop");
            assertThat(input.labels().of(0, "drop")).isEqualTo("(A)");

            SDL_SetJoystickVirtualAxis(joystick, SDL_GAMEPAD_AXIS_LEFTX, (short) -3000);
            assertThat(events()).isEmpty();
            SDL_SetJoystickVirtualAxis(joystick, SDL_GAMEPAD_AXIS_LEFTX, (short) -26214);
            assertThat(events()).containsExactly("left 80", "+left");
            SDL_SetJoystickVirtualAxis(joystick, SDL_GAMEPAD_AXIS_LEFTX, Short.MAX_VALUE);
            assertThat(events()).containsExactly("left 0", "-left");
            SDL_SetJoystickVirtualAxis(joystick, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, Short.MAX_VALUE);
            assertThat(events()).containsExactly("+up");

            input.rumble(0, 0.5, 5);
            input.rumble(0, Double.NaN, Double.NaN);
            assertThat(motorSpeeds).containsExactly(32767, 0);

            SDL_DetachVirtualJoystick(pad);
            assertThat(events())
                    .containsExactlyInAnyOrder("-drop", "-up", "unplugged")
                    .endsWith("unplugged");
            assertThat(input.held()).isEmpty();
        }
    }

    private static int attach(SDL_VirtualJoystickDescRumbleCallback motor) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return SDL_AttachVirtualJoystick(SDL_VirtualJoystickDesc.calloc(stack)
                    .version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDL_JOYSTICK_TYPE_GAMEPAD)
                    .naxes((short) 6)
                    .nbuttons((short) 15)
                    .name(stack.UTF8("Test pad"))
                    .Rumble(motor));
        }
    }

    private List<String> events() {
        window.poll(input);
        return Desk.drain(input);
    }
}
