package cabinet.host.input;

import static cabinet.runtime.text.Messages.message;

import cabinet.api.Key;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys of a set of actions, for each seat, beside their defaults. Immutable: each change returns a new one. */
public final class Bindings {
    /** The most seats that a run can have. */
    public static final int MOST_SEATS = 4;

    private record Slot(int seat, String action) {
        /** An id holds no colon, so this cannot be another action's name. */
        String name() {
            return seat == 0 ? action : action + ":" + (seat + 1);
        }
    }

    private final Map<Slot, List<Binding>> defaults;
    private final Map<Slot, List<Binding>> current;

    private Bindings(Map<Slot, List<Binding>> defaults, Map<Slot, List<Binding>> current) {
        this.defaults = defaults;
        this.current = current;
    }

    /** Returns bindings with no actions, to {@link #declare} some on. */
    public static Bindings none() {
        return new Bindings(Map.of(), Map.of());
    }

    /** Returns the defaults of every {@link HostAction}, all on seat 0. */
    public static Bindings hostDefaults() {
        Bindings bindings = none();
        for (HostAction action : HostAction.values()) {
            bindings = bindings.withDefault(new Slot(0, action.id()), action.defaults());
        }
        return bindings;
    }

    /** Adds a game's action with the keys that it declared for each seat. Seat 0's pad buttons go to every seat. */
    public Bindings declare(String action, List<List<Key>> keysBySeat) {
        List<Binding> shared = declared(keysBySeat, 0).filter(Binding::onPad).toList();
        Bindings bindings = this;
        for (int seat = 0; seat < MOST_SEATS; seat++) {
            bindings = bindings.withDefault(
                    new Slot(seat, action),
                    Stream.concat(declared(keysBySeat, seat), shared.stream())
                            .distinct()
                            .toList());
        }
        return bindings;
    }

    private static Stream<Binding> declared(List<List<Key>> keysBySeat, int seat) {
        return seat < keysBySeat.size() ? keysBySeat.get(seat).stream().map(Binding::of) : Stream.empty();
    }

    private Bindings withDefault(Slot slot, List<Binding> keys) {
        return new Bindings(copyWith(defaults, slot, keys), copyWith(current, slot, keys));
    }

    private static Map<Slot, List<Binding>> copyWith(Map<Slot, List<Binding>> slots, Slot slot, List<Binding> keys) {
        var copy = new LinkedHashMap<>(slots);
        copy.put(slot, keys);
        return copy;
    }

    /** Returns an action's keys; none for an unknown action. */
    public List<Binding> keys(int seat, String action) {
        return current.getOrDefault(new Slot(seat, action), List.of());
    }

    /** Returns the seat's actions on a key, in the order they were declared. */
    List<String> actionsOn(int seat, Binding key) {
        return actionsWith(seat, key::equals);
    }

    /**
     * Returns the seat's actions that a key gets in the way of: those on the same key, and, as a bound Ctrl makes no
     * chords, those on a chord if it is a Ctrl and those on a Ctrl if it is a chord.
     *
     * @param commandKeys {@link cabinet.host.window.Devices#commandKeys}
     */
    List<String> clashes(int seat, Binding key, List<Key> commandKeys) {
        List<Binding> ctrls = commandKeys.stream().map(Binding::of).toList();
        return actionsWith(
                seat,
                other -> other.equals(key)
                        || (ctrls.contains(key) && other.isChord())
                        || (ctrls.contains(other) && key.isChord()));
    }

    private List<String> actionsWith(int seat, Predicate<Binding> key) {
        List<String> actions = new ArrayList<>();
        current.forEach((slot, keys) -> {
            if (slot.seat == seat && keys.stream().anyMatch(key)) {
                actions.add(slot.action);
            }
        });
        return actions;
    }

    public Bindings add(int seat, String action, Binding key) {
        return with(new Slot(seat, action), Stream.concat(keys(seat, action).stream(), Stream.of(key)));
    }

    public Bindings remove(int seat, String action, Binding key) {
        return with(new Slot(seat, action), keys(seat, action).stream().filter(other -> !other.equals(key)));
    }

    /** Leaves an action with no keys. */
    public Bindings clear(int seat, String action) {
        return with(new Slot(seat, action), Stream.empty());
    }

    public Bindings reset(int seat, String action) {
        Slot slot = new Slot(seat, action);
        return with(slot, defaults.getOrDefault(slot, List.of()).stream());
    }

    private Bindings with(Slot slot, Stream<Binding> keys) {
        if (!defaults.containsKey(slot)) {
            throw new IllegalArgumentException("There is no action " + slot.action + " for seat " + slot.seat);
        }
        return new Bindings(defaults, copyWith(current, slot, keys.distinct().toList()));
    }

    /**
     * Returns what differs from the defaults, so that a game's update can still change the rest. The first player's
     * action is named "left", the second's "left:2".
     */
    public Map<String, List<String>> toMap() {
        Map<String, List<String>> saved = new LinkedHashMap<>();
        current.forEach((slot, keys) -> {
            if (!keys.equals(defaults.get(slot))) {
                saved.put(slot.name(), keys.stream().map(Binding::name).toList());
            }
        });
        return saved;
    }

    /**
     * Applies what {@link #toMap} returned, perhaps edited by hand. Each unknown action or key is described to {@code
     * problems} and the rest still apply; an action whose keys are all unknown keeps those it had.
     */
    public Bindings withSaved(Map<String, List<String>> saved, Consumer<String> problems) {
        Map<String, Slot> slots = defaults.keySet().stream().collect(Collectors.toMap(Slot::name, slot -> slot));
        Bindings bindings = this;
        for (Map.Entry<String, List<String>> entry : saved.entrySet()) {
            Slot slot = slots.get(entry.getKey().strip().toLowerCase(Locale.ROOT));
            if (slot == null) {
                problems.accept(message("input.unknown_action", entry.getKey()));
                continue;
            }
            List<Binding> keys = new ArrayList<>();
            for (String name : entry.getValue()) {
                Binding.parse(name)
                        .ifPresentOrElse(
                                keys::add, () -> problems.accept(message("input.unknown_key", name, slot.name())));
            }
            if (!keys.isEmpty() || entry.getValue().isEmpty()) {
                bindings = bindings.with(slot, keys.stream());
            }
        }
        return bindings;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bindings bindings && current.equals(bindings.current);
    }

    @Override
    public int hashCode() {
        return current.hashCode();
    }
}
