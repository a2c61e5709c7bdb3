package cabinet.api;

/** How a run ended, as seen from seat 0. */
public enum Outcome {
    /** The player reached the goal. */
    WON,
    /** The player failed, or an endless game came to its end. */
    LOST,
    /** Nobody won. */
    DRAWN
}
