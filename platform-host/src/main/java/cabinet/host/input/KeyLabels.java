package cabinet.host.input;

import static cabinet.runtime.text.Messages.message;

import cabinet.api.Key;
import cabinet.host.window.Devices;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The names of keys to show the player, for the device used last. An action with no key on a device that is there has the label "". */
public final class KeyLabels {
    private final Devices devices;
    private final Seating seating;
    private final GameControls game;
    private final Router router;
    private final Map<Integer, Boolean> seatUsedPadLast = new HashMap<>();
    private boolean padUsedLast;

    KeyLabels(Devices devices, Seating seating, GameControls game, Router router) {
        this.devices = devices;
        this.seating = seating;
        this.game = game;
        this.router = router;
    }

    void pressed(Control control) {
        padUsedLast = control.onPad();
        int seat = padUsedLast
                ? seating.seatOf(control.device())
                : game.seatUsing(Control.KEYBOARD, Binding.of(control.key()));
        if (router.mode() == Router.Mode.GAME) {
            seatUsedPadLast.put(seat, padUsedLast);
        }
    }

    void pointerPressed() {
        padUsedLast = false;
    }

    /** Returns whether the player last used a gamepad, rather than keyboard or mouse. */
    public boolean padUsedLast() {
        return padUsedLast && !seating.isEmpty();
    }

    public String of(Binding binding) {
        return label(binding, ctrl -> false);
    }

    /** Returns the seat's actions that a key gets in the way of on this keyboard, for the rows that mark such keys. */
    public List<String> clashes(Bindings bindings, int seat, Binding key) {
        return bindings.clashes(seat, key, devices.commandKeys());
    }

    /** A Ctrl that a game has bound makes no chords, so a chord names the other Ctrl, or has no label if both are taken. */
    private String label(Binding binding, Predicate<Binding> taken) {
        if (!binding.isChord()) {
            return devices.label(binding.key());
        }
        List<Key> free = devices.commandKeys().stream()
                .filter(ctrl -> !taken.test(Binding.of(ctrl)))
                .toList();
        boolean allFree = free.equals(devices.commandKeys());
        if (!allFree && free.isEmpty()) {
            return "";
        }
        Key key = binding.key() == Key.COPY ? Key.C : binding.key();
        return message(
                binding.shift() ? "input.chord_with_shift" : "input.chord",
                allFree ? devices.commandLabel() : devices.label(free.get(0)),
                key.compareTo(Key.Z) <= 0 ? key.name() : devices.label(key));
    }

    private boolean takenInPlay(Binding key) {
        return router.mode() == Router.Mode.GAME && game.seatUsing(Control.KEYBOARD, key) != Seating.NONE;
    }

    public String of(MenuCommand command) {
        return best(command.keys().stream(), padUsedLast(), ctrl -> false);
    }

    /** Leaves out the keys that the game being played has taken for itself. */
    public String of(HostAction action) {
        Stream<Binding> keys = router.hostBindings().keys(0, action.id()).stream()
                .filter(key -> !takenInPlay(key) && key.key() != Key.ESCAPE);
        return best(
                action == HostAction.PAUSE ? Stream.concat(keys, Stream.of(Binding.of(Key.ESCAPE))) : keys,
                padUsedLast(),
                this::takenInPlay);
    }

    /** For an action of the game last given to {@link InputService#useGame}. */
    public String of(int seat, String action) {
        boolean pad = seating.seats() == 1
                ? padUsedLast()
                : !seating.padsOf(seat).isEmpty() && seatUsedPadLast.getOrDefault(seat, true);
        return best(
                game.bindings().keys(seat, action).stream()
                        .filter(key -> key.key() != Key.ESCAPE)
                        .filter(key -> key.onPad() || game.seatUsing(Control.KEYBOARD, key) == seat),
                pad,
                this::takenInPlay);
    }

    /** For an action of any game, such as one shown in the launcher. */
    public String of(Bindings bindings, int seat, String action) {
        return best(
                bindings.keys(seat, action).stream(),
                padUsedLast(),
                ctrl -> !bindings.actionsOn(seat, ctrl).isEmpty());
    }

    private String best(Stream<Binding> keys, boolean pad, Predicate<Binding> taken) {
        return keys.filter(key -> !label(key, taken).isEmpty() && !(key.onPad() && seating.isEmpty()))
                .min(Comparator.comparing(key -> key.onPad() != pad))
                .map(key -> label(key, taken))
                .orElse("");
    }
}
