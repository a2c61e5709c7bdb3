package cabinet.runtime.run;

import cabinet.runtime.assets.Track;

/**
 * A piece of music as the run's ticks have left it.
 *
 * @param take differs whenever the piece was started anew, or the run jumped in time
 * @param played sample frames since it began, with every loop counted
 */
public record Playing(Track track, long take, long played, double volume) {
    /** One piece, and those that are still fading out. */
    public static final int MOST = 4;

    public Playing {
        if (played < 0 || played > 1L << 48) {
            throw new IllegalArgumentException("a place outside the music");
        }
    }
}
