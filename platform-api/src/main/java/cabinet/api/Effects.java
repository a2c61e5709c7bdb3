package cabinet.api;

/**
 * All that leaves a game, other than its picture. Nothing here tells what the player saw or heard, so the host can mute it while seeking. Call it from
 * the constructor, {@code update} or {@code collide}; never from {@code render}, {@code report} or background work.
 */
public interface Effects {
    /** Plays a sound once. */
    default void play(Sound sound) {
        play(sound, 1, 1);
    }

    /** Plays a sound once, at a volume from 0 to 1 and a pitch from 0.25 to 4, where 2 is an octave up. */
    void play(Sound sound, double volume, double pitch);

    /** Keeps a sound repeating at the given volume. Volume 0 stops it. */
    void loop(Sound sound, double volume);

    /** Shakes the seat's gamepad, with a strength from 0 to 1. */
    void rumble(int seat, double strength, double seconds);

    /** Shows the player a short message, such as why a paste was refused. With no window it goes to standard error. */
    void tell(String message);

    /** Puts text on the clipboard. */
    void copy(String text);

    /**
     * Says that a step which the player may take back begins in this tick. Undo returns to the moment just before the
     * latest such tick.
     */
    void undoPoint();

    /**
     * Like {@link #undoPoint()}, for a step that began some ticks ago and only now proves to be one, such as a piece that
     * fell by itself. Undo then returns to a moment from which time can run on without marking it again at once. A point
     * no later than the latest is ignored.
     */
    void undoPoint(long ticksAgo);

    /** Marks the run as helped, by a hint or autoplay, so that it is ranked apart. */
    void assisted();

    /** Starts the run's clock, which is the score of a mode ranked by time. Later calls do nothing. */
    void startClock();

    /** Sets the score so far. A mode ranked by time ignores it. */
    void score(long score);

    /** Awards from 0 to 3 stars. Call it no later than the tick of the finish. */
    void stars(int stars);

    /**
     * Keeps a value for {@link Setup#remembered} in later runs of this game, once this run has finished. {@code ""}
     * forgets the key. All keys and values of a game together may hold 65,536 characters.
     */
    void remember(String key, String value);

    /** Like {@link #remember}, but only if the run finishes unassisted: for personal bests and averages. */
    void rememberUnassisted(String key, String value);

    /**
     * Ends the run at the end of this tick; later calls do nothing. In the window the game lives on, unrecorded, to draw
     * its ending.
     */
    void finish(Outcome outcome);

    /** Returns whether {@link #finish} has been called. Unlike the other methods, it also serves in {@code render}. */
    boolean finished();

    /**
     * Has the host start the next run by itself, this long after the finish: the next stage if this one was won, or else
     * the same mode with a new seed. Call it no later than the tick of the finish.
     */
    void continueAfter(double seconds);

    /**
     * Starts slow work off the game thread. Its answer arrives as an {@link Event} in a later tick and is recorded, so a
     * replay does not repeat the work. With no window it arrives in the next tick. Asking again on a topic cancels the
     * earlier question, whose answer then never comes.
     */
    void ask(String topic, Work work);

    /** Cancels the open question on a topic, if there is one. */
    void cancel(String topic);
}
