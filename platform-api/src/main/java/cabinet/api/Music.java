package cabinet.api;

/**
 * A piece from {@link Assets#music}, played through {@link Effects#music}. It repeats between its file's loop tags, or
 * else as a whole. It is a value: two made in the same way are equal.
 */
public interface Music {
    /**
     * Returns this piece as one that plays up to {@code toSeconds}, and from then on repeats from {@code fromSeconds}. A
     * loop lasts at least a tenth of a second, and ends at the piece's end at the latest.
     */
    Music looping(double fromSeconds, double toSeconds);

    /** Returns this piece as one that plays to its end and stops, like a fanfare. */
    Music once();
}
