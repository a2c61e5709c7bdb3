package cabinet.api;

import java.util.List;
import java.util.function.Consumer;

/**
 * A setting that the player can change. Keep it in a constant, declare it on a {@link Listing} or {@link Mode}, and read
 * it from {@link Setup}. Options are immutable: each modifier returns a new one.
 *
 * @param <T> the type of its value
 */
public final class Option<T> {
    /** Who can read an option, and what it does to records. */
    public enum Scope {
        /** Changes the game, so each value has its own score table. The default. */
        RULES,
        /** Changes how controls respond. Set for each seat; shares the score table. */
        HANDLING,
        /** Changes the picture alone. Not recorded, and read through {@link Canvas#get}. */
        COSMETIC
    }

    /** What the host reads from an option. A game has no use for it. */
    public interface Visitor {
        /** Receives the parts that every option has. */
        void common(String id, String label, String help, Scope scope, String unit, Object initial);

        /** Receives the bounds of a range. */
        void range(int min, int max, int step);

        /** Receives, in order, each value of a toggle or choice. */
        void value(Object value);

        /** Receives each name given with {@link Option#naming}. */
        void name(Object value, String name);
    }

    private final String id;
    private final T initial;
    private final Consumer<Visitor> values;
    private final String label;
    private String help = "";
    private String unit = "";
    private Scope scope = Scope.RULES;

    private Option(String id, String label, T initial, Consumer<Visitor> values) {
        this.id = id;
        this.label = label;
        this.initial = initial;
        this.values = values;
    }

    /** Makes a whole number from {@code min} to {@code max}, both included. */
    public static Option<Integer> range(String id, String label, int min, int max, int initial) {
        return range(id, label, min, max, initial, 1);
    }

    /** Makes a range that the options screen changes by {@code step}. Values between two steps are still valid. */
    public static Option<Integer> range(String id, String label, int min, int max, int initial, int step) {
        return new Option<>(id, label, initial, visitor -> visitor.range(min, max, step));
    }

    /** Makes an option that is on or off. */
    public static Option<Boolean> toggle(String id, String label, boolean initial) {
        return listed(id, label, initial, List.of(false, true));
    }

    /** Makes a choice among the constants of an enum. On the command line each is its name in lower case. */
    public static <E extends Enum<E>> Option<E> choice(String id, String label, E initial) {
        return listed(id, label, initial, List.of(initial.getDeclaringClass().getEnumConstants()));
    }

    /** Makes a choice among a few numbers, of which {@code initial} is one. */
    public static Option<Integer> choice(String id, String label, int initial, List<Integer> values) {
        return listed(id, label, initial, List.copyOf(values));
    }

    private static <T> Option<T> listed(String id, String label, T initial, List<T> values) {
        return new Option<>(id, label, initial, visitor -> values.forEach(visitor::value));
    }

    /** Returns this option with {@link Scope#HANDLING}. */
    public Option<T> handling() {
        return changed(values, copy -> copy.scope = Scope.HANDLING);
    }

    /** Returns this option with {@link Scope#COSMETIC}. */
    public Option<T> cosmetic() {
        return changed(values, copy -> copy.scope = Scope.COSMETIC);
    }

    /** Returns this option with a sentence that explains it on the options screen. */
    public Option<T> help(String sentence) {
        return changed(values, copy -> copy.help = sentence);
    }

    /** Returns this option with a unit, such as {@code ms}, shown after its number. */
    public Option<T> unit(String name) {
        return changed(values, copy -> copy.unit = name);
    }

    /** Returns this option with a name shown in place of one value, such as "Instant" for 0. */
    public Option<T> naming(T value, String name) {
        return changed(values.andThen(visitor -> visitor.name(value, name)), copy -> {});
    }

    private Option<T> changed(Consumer<Visitor> newValues, Consumer<Option<T>> change) {
        Option<T> copy = new Option<>(id, label, initial, newValues);
        copy.help = help;
        copy.unit = unit;
        copy.scope = scope;
        change.accept(copy);
        return copy;
    }

    /** Returns the id used in settings, replays and {@code --set}. */
    public String id() {
        return id;
    }

    /** Returns the value that the option has until the player changes it. */
    public T initial() {
        return initial;
    }

    /** Hands the option's parts to the host. */
    public void accept(Visitor visitor) {
        visitor.common(id, label, help, scope, unit, initial);
        values.accept(visitor);
    }
}
