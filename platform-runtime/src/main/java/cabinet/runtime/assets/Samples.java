package cabinet.runtime.assets;

import cabinet.api.Sound;
import cabinet.runtime.wire.MalformedException;
import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;

/**
 * A decoded sound.
 *
 * @param id its number among the sounds of one plugin, from 0
 * @param sampleRate frames a second
 * @param channels 1 or 2
 * @param pcm signed 16-bit samples, with the channels of each frame side by side; never changed
 */
public record Samples(int id, int sampleRate, int channels, short[] pcm) implements Sound {
    public static final int LAST_ID = Character.MAX_VALUE;

    public void write(WireWriter out) {
        out.unsigned(id);
        out.unsigned(sampleRate);
        out.unsigned(channels);
        out.shorts(pcm);
    }

    public static Samples read(WireReader in) {
        Samples sound = new Samples(in.upTo(LAST_ID), in.between(1, 1_000_000), in.between(1, 2), in.shorts());
        if (sound.pcm.length % sound.channels != 0) {
            throw new MalformedException("a sound that ends in mid-frame");
        }
        return sound;
    }
}
