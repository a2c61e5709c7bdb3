package cabinet.tetris.rules;

/** How a T was turned into its place. */
public enum Spin {
    NONE,
    MINI,
    FULL
}
