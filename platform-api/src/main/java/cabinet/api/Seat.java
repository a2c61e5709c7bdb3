package cabinet.api;

/** One player's controls in the current tick. An action is a declared enum constant or a {@link Click}. */
public interface Seat {
    /** Returns whether the action is down after this tick's events. */
    boolean held(Enum<?> action);

    /** Returns whether the action went down in this tick, even if it came up again. */
    boolean pressed(Enum<?> action);

    /** Returns true on a press and then, like a typing key, every 50 ms once it has been held for 250 ms. */
    boolean repeated(Enum<?> action);

    /** Returns how far the action is pushed, from 0 to 1. A key gives 0 or 1; a stick or trigger anything between. */
    double amount(Enum<?> action);

    /** Returns the amount of {@code positive} less that of {@code negative}, from -1 to 1. */
    default double axis(Enum<?> negative, Enum<?> positive) {
        return amount(positive) - amount(negative);
    }
}
