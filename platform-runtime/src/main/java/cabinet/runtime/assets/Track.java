package cabinet.runtime.assets;

import cabinet.api.Music;
import cabinet.runtime.wire.Within;

/**
 * A piece of music without its sound. Places in it are counted in sample frames.
 *
 * @param id its file's number among the music of one plugin
 * @param loopEnd 0 for a piece that plays once
 */
public record Track(
        @Within int id,

        @Within(min = Track.LOWEST_RATE, max = Track.HIGHEST_RATE)
        int sampleRate,

        @Within int length,
        @Within int loopStart,
        @Within int loopEnd)
        implements Music {
    static final int LOWEST_RATE = 1000;
    static final int HIGHEST_RATE = 384_000;

    @Override
    public Music looping(double fromSeconds, double toSeconds) {
        return between(Math.round(fromSeconds * sampleRate), Math.round(toSeconds * sampleRate));
    }

    Track between(long start, long end) {
        long last = Math.min(end, length);
        // Each time round costs a seek.
        if (start < 0 || start > last || last - start < sampleRate / 10) {
            throw new IllegalArgumentException("a loop must last at least 0.1 s within the piece's " + length
                    + " samples, and this one runs from " + start + " to " + end);
        }
        return new Track(id, sampleRate, length, (int) start, (int) last);
    }

    @Override
    public Music once() {
        return new Track(id, sampleRate, length, 0, 0);
    }

    /** The place in the file after so many frames have been played. */
    public long placeAfter(long played) {
        return loopEnd == 0 || played < loopEnd ? played : loopStart + (played - loopStart) % (loopEnd - loopStart);
    }

    public boolean isOverAfter(long played) {
        return loopEnd == 0 && played >= length;
    }
}
