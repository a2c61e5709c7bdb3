package cabinet.host.audio;

import static org.lwjgl.openal.AL10.*;
import static org.lwjgl.openal.ALC11.*;
import static org.lwjgl.openal.SOFTSystemEvents.*;

import cabinet.runtime.assets.Samples;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.EXTStereoAngles;
import org.lwjgl.openal.SOFTHRTF;
import org.lwjgl.openal.SOFTOutputLimiter;
import org.lwjgl.openal.SOFTPauseDevice;
import org.lwjgl.openal.SOFTSystemEventProc;
import org.slf4j.LoggerFactory;

/** One open OpenAL device, with a fixed number of voices. Tests extend it to pull the plug. */
class Speaker implements AutoCloseable {
    static final int VOICES = 48;

    private static final class Voice {
        final int source = alGenSources();

        @Nullable
        Channel channel;

        int sound;
        double volume;
        boolean loop;

        int state() {
            return alGetSourcei(source, AL_SOURCE_STATE);
        }

        boolean free() {
            return channel == null || state() == AL_STOPPED;
        }

        void setGain(double gain) {
            alSourcef(source, AL_GAIN, (float) (volume * gain));
        }

        /** A mono sound goes by its place on a half circle. A stereo one closes its two sides, 30 degrees off centre, on one. */
        void setPan(double pan) {
            double side = Math.PI / 6;
            alSource3f(
                    source, AL_POSITION, (float) Math.sin(pan * Math.PI / 2), 0, (float) -Math.cos(pan * Math.PI / 2));
            alSourcefv(source, EXTStereoAngles.AL_STEREO_ANGLES, new float[] {
                (float) (side * Math.min(1, 1 - 2 * pan)), (float) (side * Math.max(-1, -1 - 2 * pan))
            });
        }

        void release() {
            alSourceStop(source);
            alSourcei(source, AL_BUFFER, 0);
            channel = null;
            loop = false;
        }
    }

    private final long device;
    private final long context;
    private final @Nullable String defaultAtOpening = defaultName();
    /** Oldest sound first. */
    private final List<Voice> voices = new ArrayList<>();

    private final Set<MusicStream> streams = new HashSet<>();
    private final Map<Channel, Map<Integer, Integer>> buffers = new HashMap<>();

    private final SOFTSystemEventProc deviceEvents =
            SOFTSystemEventProc.create((event, kind, unused, length, text, user) -> deviceChanged(kind));
    private volatile boolean outdated;

    /** Takes over an open device, and closes it if it throws {@link IllegalStateException}. */
    Speaker(long device, int... format) {
        this.device = device;
        // Flat sounds gain nothing from a headphone filter; the limiter keeps many at once from clipping.
        IntStream settings =
                IntStream.of(SOFTHRTF.ALC_HRTF_SOFT, ALC_FALSE, SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0);
        context = alcCreateContext(
                device, IntStream.concat(IntStream.of(format), settings).toArray());
        if (context == 0) {
            alcCloseDevice(device);
            deviceEvents.free();
            throw new IllegalStateException("the device cannot be started");
        }
        alcMakeContextCurrent(context);
        AL.createCapabilities(ALC.createCapabilities(device));
        for (int i = 0; i < VOICES; i++) {
            voices.add(new Voice());
        }
        if (alcIsExtensionPresent(device, "ALC_SOFT_system_events")) {
            alcEventCallbackSOFT(deviceEvents, 0);
            alcEventControlSOFT(
                    new int[] {ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT, ALC_EVENT_TYPE_DEVICE_REMOVED_SOFT}, true);
        }
    }

    static Optional<Speaker> openDefault() {
        try {
            AlsaMessages.silence();
            long device = alcOpenDevice((ByteBuffer) null);
            return device == 0 ? Optional.empty() : Optional.of(new Speaker(device));
        } catch (IllegalStateException | LinkageError e) {
            LoggerFactory.getLogger(Speaker.class).debug("Cannot open the sound device", e);
            return Optional.empty();
        }
    }

    /** OpenAL calls this on a thread of its own, where none of its functions may be used. */
    void deviceChanged(int kind) {
        if (kind == ALC_PLAYBACK_DEVICE_SOFT) {
            outdated = true;
        }
    }

    /** Returns false once the default device should be opened anew. On macOS, ALC_CONNECTED alone never says so. */
    boolean connected() {
        return !outdated && alcGetInteger(device, EXTDisconnect.ALC_CONNECTED) != ALC_FALSE;
    }

    /** For sound systems that announce no changes, such as bare ALSA. It is too slow to ask while sounds play. */
    boolean stillTheDefault() {
        return Objects.equals(defaultAtOpening, defaultName());
    }

    private static @Nullable String defaultName() {
        // Asking for the list is what makes OpenAL look again.
        alcGetString(0, ALC_ALL_DEVICES_SPECIFIER);
        return alcGetString(0, ALC_DEFAULT_ALL_DEVICES_SPECIFIER);
    }

    /** A resting device mixes nothing, and so uses no CPU. */
    void setResting(boolean resting) {
        if (resting) {
            SOFTPauseDevice.alcDevicePauseSOFT(device);
        } else {
            SOFTPauseDevice.alcDeviceResumeSOFT(device);
        }
    }

    boolean sounding() {
        return streams.stream().anyMatch(MusicStream::isPlaying)
                || voices.stream().anyMatch(voice -> voice.channel != null && voice.state() == AL_PLAYING);
    }

    void play(Channel channel, Samples samples, double volume, double gain, double pitch, double pan) {
        start(channel, samples, volume, gain, pitch, pan, false);
    }

    /** Leaves its loop, which the channel's own list decides. */
    void stopOnce(Channel channel, int sound) {
        voicesOf(channel).filter(voice -> !voice.loop && voice.sound == sound).forEach(Voice::release);
    }

    void queue(MusicStream stream, Samples samples, double gain) {
        streams.add(stream);
        stream.queue(samples, gain);
    }

    void reclaimMusic() {
        streams.forEach(MusicStream::reclaim);
    }

    void stop(MusicStream stream) {
        if (streams.remove(stream)) {
            stream.release();
        }
    }

    /** Starts a loop, or sets the volume of one that is running. */
    void loop(Channel channel, Samples samples, double volume, double gain) {
        loopOf(channel, samples.id())
                .ifPresentOrElse(
                        voice -> {
                            voice.volume = volume;
                            voice.setGain(gain);
                        },
                        () -> start(channel, samples, volume, gain, 1, 0, true));
    }

    void stopLoop(Channel channel, int sound) {
        loopOf(channel, sound).ifPresent(Voice::release);
    }

    private Optional<Voice> loopOf(Channel channel, int sound) {
        return voicesOf(channel)
                .filter(voice -> voice.loop && voice.sound == sound)
                .findFirst();
    }

    /** With every voice busy, the oldest sound that is no loop gives way. */
    private void start(
            Channel channel, Samples samples, double volume, double gain, double pitch, double pan, boolean loop) {
        Voice voice = voices.stream()
                .filter(Voice::free)
                .findFirst()
                .or(() -> voices.stream().filter(busy -> !busy.loop).findFirst())
                .orElse(voices.get(0));
        voices.remove(voice);
        voices.add(voice);
        voice.release();
        voice.channel = channel;
        voice.sound = samples.id();
        voice.volume = volume;
        voice.loop = loop;
        voice.setGain(gain);
        voice.setPan(pan);
        alSourcei(voice.source, AL_BUFFER, bufferOf(channel, samples));
        alSourcei(voice.source, AL_LOOPING, loop ? AL_TRUE : AL_FALSE);
        alSourcef(voice.source, AL_PITCH, (float) pitch);
        alSourcePlay(voice.source);
    }

    private int bufferOf(Channel channel, Samples samples) {
        return buffers.computeIfAbsent(channel, unused -> new HashMap<>())
                .computeIfAbsent(samples.id(), id -> upload(samples));
    }

    /** Returns a new buffer. */
    static int upload(Samples samples) {
        int buffer = alGenBuffers();
        int format = samples.channels() == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16;
        alBufferData(buffer, format, samples.pcm(), samples.sampleRate());
        return buffer;
    }

    void applyGains(ToDoubleFunction<Channel> gains, double musicGain) {
        streams.forEach(stream -> stream.setGain(musicGain));
        for (Voice voice : voices) {
            if (voice.channel != null) {
                voice.setGain(gains.applyAsDouble(voice.channel));
            }
        }
    }

    void setPaused(Channel channel, boolean paused) {
        voicesOf(channel).forEach(voice -> {
            if (paused) {
                alSourcePause(voice.source);
            } else if (voice.state() == AL_PAUSED) {
                alSourcePlay(voice.source);
            }
        });
    }

    void stop(Channel channel) {
        voicesOf(channel).forEach(Voice::release);
    }

    /** Frees the sounds of a channel that has been stopped. */
    void free(Channel channel) {
        Objects.requireNonNullElse(buffers.remove(channel), Map.<Integer, Integer>of())
                .values()
                .forEach(buffer -> alDeleteBuffers(buffer));
    }

    private Stream<Voice> voicesOf(Channel channel) {
        return voices.stream().filter(voice -> channel.equals(voice.channel));
    }

    @Override
    public void close() {
        if (alcIsExtensionPresent(device, "ALC_SOFT_system_events")) {
            // This waits for a call in progress, so the callback can then be freed.
            nalcEventCallbackSOFT(0, 0);
        }
        deviceEvents.free();
        streams.forEach(MusicStream::release);
        voices.forEach(voice -> alDeleteSources(voice.source));
        List.copyOf(buffers.keySet()).forEach(this::free);
        alcMakeContextCurrent(0);
        alcDestroyContext(context);
        alcCloseDevice(device);
    }
}
