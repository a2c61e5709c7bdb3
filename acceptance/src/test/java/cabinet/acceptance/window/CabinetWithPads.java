package cabinet.acceptance.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.sdl.SDLJoystick.*;

import cabinet.acceptance.desktop.Await;
import cabinet.host.app.Main;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.MemoryStack;

/** Cabinet with SDL's virtual gamepads, worked by lines on standard input: "plug", "unplug 0", "set 0 BUTTON true". */
final class CabinetWithPads {
    private CabinetWithPads() {}

    public static void main(String[] arguments) throws Exception {
        List<Integer> pads = new ArrayList<>();
        Thread hands = new Thread(() -> new BufferedReader(new InputStreamReader(System.in, UTF_8))
                .lines()
                .forEach(line -> {
                    String[] words = line.split(" ", -1);
                    switch (words[0]) {
                        case "plug" -> pads.add(plug());
                        case "unplug" -> SDL_DetachVirtualJoystick(pads.get(Integer.parseInt(words[1])));
                        default -> {
                            SDL_SetJoystickVirtualButton(
                                    SDL_GetJoystickFromID(pads.get(Integer.parseInt(words[1]))),
                                    Integer.parseInt(words[2]),
                                    Boolean.parseBoolean(words[3]));
                            // A virtual pad keeps no queue, so each change is read before the next is made.
                            SDL_UpdateJoysticks();
                        }
                    }
                }));
        hands.setDaemon(true);
        hands.start();
        Main.main(arguments);
    }

    private static int plug() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            int id = SDL_AttachVirtualJoystick(SDL_VirtualJoystickDesc.calloc(stack)
                    .name(stack.UTF8("Test pad"))
                    .version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDL_JOYSTICK_TYPE_GAMEPAD)
                    .naxes((short) 6)
                    .nbuttons((short) 15));
            Await.until("Cabinet to open the pad", () -> SDL_GetJoystickFromID(id) != 0);
            return id;
        }
    }
}
