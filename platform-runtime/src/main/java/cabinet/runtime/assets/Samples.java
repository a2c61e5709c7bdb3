package cabinet.runtime.assets;

import cabinet.api.Sound;

/**
 * A decoded sound.
 *
 * @param id its number among the sounds of one plugin, from 0
 * @param sampleRate frames a second
 * @param channels 1 or 2
 * @param pcm signed 16-bit samples, with the channels of each frame side by side; never changed
 */
public record Samples(int id, int sampleRate, int channels, short[] pcm) implements Sound {}
