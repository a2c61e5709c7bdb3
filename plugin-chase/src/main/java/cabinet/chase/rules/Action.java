package cabinet.chase.rules;

/** What the player can do. */
public enum Action {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    SHINE
}
