package cabinet.runtime.assets;

import cabinet.api.Sound;
import cabinet.runtime.wire.Within;

/**
 * A decoded sound.
 *
 * @param id its number among the sounds of one plugin, from 0
 * @param sampleRate frames a second
 * @param channels 1 or 2
 * @param pcm signed 16-bit samples, with the channels of each frame side by side; never changed
 */
public record Samples(
        @Within(max = Samples.LAST_ID) int id,
        @Within(min = 1, max = 1_000_000) int sampleRate,
        @Within(min = 1, max = 2) int channels,
        short[] pcm)
        implements Sound {
    public static final int LAST_ID = Character.MAX_VALUE;
}
