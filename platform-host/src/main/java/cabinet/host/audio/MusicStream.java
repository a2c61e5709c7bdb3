package cabinet.host.audio;

import static org.lwjgl.openal.AL10.*;

import cabinet.runtime.assets.Samples;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicLong;

/** An OpenAL source with the music that is queued on it. Only {@link #heard} and {@link #lost} leave the audio thread. */
final class MusicStream {
    /** Sample frames that have been heard. It lags by up to one upkeep. */
    final AtomicLong heard = new AtomicLong();

    /** Whether it found no device, or its device has gone. */
    volatile boolean lost;

    double volume;

    private final Deque<Integer> queuedFrames = new ArrayDeque<>();
    private int source;

    void queue(Samples samples, double gain) {
        if (source == 0) {
            source = alGenSources();
        }
        setGain(gain);
        reclaim();
        int buffer = Speaker.upload(samples);
        // Clears any earlier error.
        alGetError();
        alSourceQueueBuffers(source, buffer);
        queuedFrames.add(samples.pcm().length / samples.channels());
        if (alGetError() != AL_NO_ERROR) {
            // The queue takes one format only, and a game's process may send any.
            alDeleteBuffers(buffer);
            queuedFrames.removeLast();
            lost = true;
        } else if (!isPlaying()) {
            alSourcePlay(source);
        }
    }

    void setGain(double gain) {
        if (source != 0) {
            alSourcef(source, AL_GAIN, (float) (volume * gain));
        }
    }

    boolean isPlaying() {
        return alGetSourcei(source, AL_SOURCE_STATE) == AL_PLAYING;
    }

    /** Frees what has been heard. */
    void reclaim() {
        long frames = 0;
        for (int done = alGetSourcei(source, AL_BUFFERS_PROCESSED); done > 0; done--) {
            alDeleteBuffers(alSourceUnqueueBuffers(source));
            frames += queuedFrames.remove();
        }
        heard.addAndGet(frames);
    }

    void release() {
        alSourceStop(source);
        reclaim();
        alDeleteSources(source);
        source = 0;
        lost = true;
    }
}
