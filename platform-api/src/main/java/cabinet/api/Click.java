package cabinet.api;

/** The pointer's buttons: actions that every game has without declaring them. They belong to seat 0. */
public enum Click {
    /** The main button. */
    LEFT,
    /** The second button. */
    RIGHT
}
