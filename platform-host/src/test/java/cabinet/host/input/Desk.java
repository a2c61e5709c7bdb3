package cabinet.host.input;

import cabinet.api.Key;
import cabinet.host.window.Devices;
import cabinet.host.window.Modifiers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** A made-up keyboard, pads and clock around a real input service, whose events it gives as short phrases. */
final class Desk implements Devices {
    static final List<Key> CTRLS = List.of(Key.LEFT_CTRL, Key.RIGHT_CTRL);
    static final Bindings GAME = Bindings.none()
            .declare("left", List.of(List.of(Key.LEFT, Key.A, Key.PAD_LEFT, Key.PAD_STICK_LEFT), List.of(Key.A)))
            .declare("turn", List.of(List.of(Key.Z, Key.PAD_EAST)))
            .declare("up", List.of(List.of(Key.W)))
            .declare("drop", List.of(List.of(Key.SPACE, Key.PAD_SOUTH)))
            .declare("hold", List.of(List.of(Key.C)))
            .declare("share", List.of(List.of(Key.COPY)));

    final Map<Key, String> layout = new EnumMap<>(Key.class);
    final List<Integer> shaken = new ArrayList<>();
    long now;
    final InputService input = new InputService(this, () -> now);
    private final Set<Key> down = EnumSet.noneOf(Key.class);

    Desk press(Key... keys) {
        for (Key key : keys) {
            down.add(key);
            input.key(now, key, true, modifiers());
        }
        return this;
    }

    Desk release(Key... keys) {
        for (Key key : keys) {
            down.remove(key);
            input.key(now, key, false, modifiers());
        }
        return this;
    }

    /** Presses the keys together, then lets go. */
    Desk tap(Key... keys) {
        return press(keys).release(keys);
    }

    Desk plug(int... pads) {
        Arrays.stream(pads).forEach(pad -> input.padConnection(now, pad, true));
        events();
        return this;
    }

    Desk push(int pad, Key key, double... amounts) {
        Arrays.stream(amounts).forEach(amount -> input.padInput(now, pad, key, amount));
        return this;
    }

    private Modifiers modifiers() {
        return new Modifiers(
                down.contains(Key.LEFT_CTRL) || down.contains(Key.RIGHT_CTRL),
                down.contains(Key.LEFT_SHIFT),
                down.contains(Key.LEFT_ALT));
    }

    List<String> events() {
        return drain(input);
    }

    static List<String> drain(InputService input) {
        return Stream.generate(input::next)
                .takeWhile(Objects::nonNull)
                .map(Desk::phrase)
                .toList();
    }

    private static String phrase(InputEvent event) {
        if (event instanceof InputEvent.Action action) {
            String name = action.action() + (action.seat() == 0 ? "" : "@" + action.seat());
            return switch (action.kind()) {
                case PRESS -> "+" + name;
                case RELEASE -> "-" + name;
                case AXIS -> name + " " + Math.round(action.amount() * 100);
            };
        } else if (event instanceof InputEvent.Host host) {
            return "host " + host.action();
        } else if (event instanceof InputEvent.Menu menu) {
            return menu.command() + (menu.repeat() ? " again" : "");
        } else if (event instanceof InputEvent.Typed typed) {
            return "typed " + (typed.digit().isPresent() ? typed.digit().getAsInt() : typed.key());
        } else if (event instanceof InputEvent.Text text) {
            return "text " + text.text();
        } else if (event instanceof InputEvent.Wheel wheel) {
            return "wheel " + wheel.steps();
        } else if (event instanceof InputEvent.Captured captured) {
            return "captured " + captured.binding().name();
        } else if (event instanceof InputEvent.PointerButton button) {
            return (button.down() ? "+" : "-") + "click";
        } else if (event instanceof InputEvent.Focus focus) {
            return focus.focused() ? "focused" : "unfocused";
        } else if (event instanceof InputEvent.PadConnection pad) {
            return pad.connected() ? "plugged" : "unplugged";
        }
        return event.getClass().getSimpleName();
    }

    @Override
    public String label(Key key) {
        return layout.getOrDefault(key, key.name());
    }

    @Override
    public Key letter(Key position) {
        return label(position).matches("[A-Z]") ? Key.valueOf(label(position)) : null;
    }

    @Override
    public String commandLabel() {
        return "Ctrl";
    }

    @Override
    public List<Key> commandKeys() {
        return CTRLS;
    }

    @Override
    public void rumble(int pad, double strength, double seconds) {
        shaken.add(pad);
    }
}
