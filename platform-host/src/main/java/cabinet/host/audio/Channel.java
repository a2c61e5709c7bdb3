package cabinet.host.audio;

import cabinet.runtime.assets.Samples;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** What a bank holds and wants to be heard. It outlives any device, and belongs to the audio thread. */
final class Channel {
    final Map<Integer, Samples> sounds = new HashMap<>();
    final Map<Integer, Double> loopVolumes = new LinkedHashMap<>();
    boolean paused;
    boolean discarded;

    void add(Samples samples) {
        boolean playable = (samples.channels() == 1 || samples.channels() == 2)
                && samples.sampleRate() > 0
                && samples.pcm().length > 0
                && samples.pcm().length % samples.channels() == 0;
        if (playable && !discarded) {
            sounds.putIfAbsent(samples.id(), samples);
        }
    }
}
