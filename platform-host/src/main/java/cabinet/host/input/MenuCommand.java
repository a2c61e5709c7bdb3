package cabinet.host.input;

import cabinet.api.Key;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ways to work a menu. Their keys are fixed, so that no rebinding can lock the player out. */
public enum MenuCommand {
    UP(Key.UP, Key.PAD_UP, Key.PAD_STICK_UP),
    DOWN(Key.DOWN, Key.PAD_DOWN, Key.PAD_STICK_DOWN),
    LEFT(Key.LEFT, Key.PAD_LEFT, Key.PAD_STICK_LEFT),
    RIGHT(Key.RIGHT, Key.PAD_RIGHT, Key.PAD_STICK_RIGHT),
    ACCEPT(Key.ENTER, Key.SPACE, Key.NUMPAD_ENTER, Key.PAD_SOUTH),
    BACK(Key.ESCAPE, Key.MOUSE_BACK, Key.PAD_EAST),
    OPTIONS(Key.TAB, Key.PAD_NORTH),
    DELETE(Key.DELETE, Key.BACKSPACE, Key.PAD_WEST),
    PAGE_UP(Key.PAGE_UP, Key.PAD_LEFT_SHOULDER),
    PAGE_DOWN(Key.PAGE_DOWN, Key.PAD_RIGHT_SHOULDER),
    HOME(Key.HOME, Key.PAD_LEFT_TRIGGER),
    END(Key.END, Key.PAD_RIGHT_TRIGGER);

    @SuppressWarnings("ImmutableEnumChecker") // Stream.toList, of records.
    private final List<Binding> keys;

    MenuCommand(Key... keys) {
        this.keys = Stream.of(keys).map(Binding::of).toList();
    }

    static @Nullable MenuCommand on(Binding key) {
        return Stream.of(values())
                .filter(command -> command.keys.contains(key))
                .findFirst()
                .orElse(null);
    }

    List<Binding> keys() {
        return keys;
    }

    /** Returns whether it only moves about, and so repeats while held. */
    boolean moves() {
        return switch (this) {
            case UP, DOWN, LEFT, RIGHT, PAGE_UP, PAGE_DOWN -> true;
            default -> false;
        };
    }
}
