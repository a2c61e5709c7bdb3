package cabinet.api;

/**
 * Collects a game's named values. Those that it reports before the first tick are also compared whenever a replay is
 * played, so they must follow from the rules alone.
 */
public interface Facts {
    /** Reports a whole number. */
    Facts put(String id, long value);

    /** Reports a fraction. The results screen rounds it to two places. */
    Facts put(String id, double value);

    /** Reports a truth value. */
    Facts put(String id, boolean value);

    /** Reports text. */
    Facts put(String id, String value);

    /** Shows the fact just put on the results and records screens, under this label. */
    Facts label(String label);
}
