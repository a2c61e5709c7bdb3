package cabinet.api;

/** What was settled before the run began. It never changes, and the replay holds all of it. */
public interface Setup {
    /** Returns the id of the mode. */
    String mode();

    /** Returns the stage, from 1, or 0 in a mode without stages. */
    int stage();

    /** Returns the number of players. */
    int seats();

    /** Returns the ticks a second, as declared. */
    int tickRate();

    /**
     * Returns the rules version that the run was begun under: the game's own for a new run, and no lower than {@link
     * Listing#oldestRulesVersion} for a replay or a resumed one.
     */
    int rulesVersion();

    /**
     * Returns the value of a rules option, or of a handling option for seat 0. An option that this mode does not have
     * gives its initial value.
     *
     * @throws IllegalArgumentException if the option is cosmetic
     */
    <T> T get(Option<T> option);

    /** Returns the value of a rules option, or of a handling option for the given seat. */
    <T> T get(Option<T> option, int seat);

    /** Returns the run's random stream of that name. Streams are independent, and one name always gives one object. */
    Dice dice(String name);

    /** Returns what an earlier run left under this key with {@link Effects#remember}, or {@code ""}. */
    String remembered(String key);

    /** Returns what the run's slot held under this key when the run began, or {@code ""}. See {@link Effects#save}. */
    String saved(String key);

    /**
     * Returns a text as {@link Canvas#message} does, but always in the game's own language, so that the rules can time a
     * speech by its length. A change to such a text is then a change to the rules.
     */
    String ownMessage(String key, Object... values);
}
