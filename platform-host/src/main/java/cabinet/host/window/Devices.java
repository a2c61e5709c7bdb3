package cabinet.host.window;

import cabinet.api.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What can be asked of the keyboard and the gamepads, besides their events. */
public interface Devices {
    /** Returns what is printed on a key in the current layout, or on a button of the gamepad used last. */
    String label(Key key);

    /**
     * Returns the letter that the key in this position types: {@code Z} for position {@code W} on AZERTY. Null where it
     * types no letter from A to Z.
     */
    @Nullable
    Key letter(Key position);

    /** Returns the name of the modifier of {@link Modifiers#command}: "Ctrl", or "Cmd" on macOS. */
    String commandLabel();

    /** Returns the keys that make {@link Modifiers#command} and that an action can be bound to as well: none on macOS. */
    List<Key> commandKeys();

    /** Shakes a gamepad with a strength from 0 to 1, replacing any earlier shake. An unknown pad is ignored. */
    void rumble(int pad, double strength, double seconds);
}
