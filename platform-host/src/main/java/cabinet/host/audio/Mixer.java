package cabinet.host.audio;

import static java.util.Objects.requireNonNull;

import cabinet.runtime.assets.Samples;
import cabinet.runtime.assets.Synthesiser;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Keeps the speaker playing what the channels want, through whatever happens to it. It runs on the audio thread. */
final class Mixer {
    private static final int MOST_LOOPS_OF_A_CHANNEL = 8;

    private final Output output;
    private final Channel menu = new Channel();
    private final Set<Channel> looping = new LinkedHashSet<>();
    private double gameGain = 1;
    private double musicGain = 1;

    private double menuGain = 1;

    Mixer(Output output) {
        this.output = output;
    }

    void warmUp() {
        if (gameGain > 0 || musicGain > 0 || menuGain > 0) {
            Stream.of(MenuSound.values()).forEach(this::prepare);
            output.wake();
        }
    }

    private void prepare(MenuSound sound) {
        menu.sounds.computeIfAbsent(sound.ordinal(), id -> Synthesiser.render(id, sound.tone()));
    }

    void setGains(double game, double music, double menus) {
        musicGain = music;
        gameGain = game;
        menuGain = menus;
        output.current().ifPresent(speaker -> speaker.applyGains(this::gainOf, musicGain));
        syncLoops();
    }

    private double gainOf(Channel channel) {
        return channel.equals(menu) ? menuGain : gameGain;
    }

    void play(MenuSound sound) {
        prepare(sound);
        play(menu, sound.ordinal(), 1, 1, 0);
    }

    void play(Channel channel, int id, double volume, double pitch, double pan) {
        Samples samples = channel.sounds.get(id);
        if (samples != null && !channel.paused && volume * gainOf(channel) > 0) {
            output.wake().ifPresent(speaker -> speaker.play(channel, samples, volume, gainOf(channel), pitch, pan));
        }
    }

    void loop(Channel channel, int id, double volume) {
        Map<Integer, Double> loops = channel.loopVolumes;
        if (volume == 0) {
            loops.remove(id);
            output.current().ifPresent(speaker -> speaker.stopLoop(channel, id));
        } else if (channel.sounds.containsKey(id)
                && (loops.containsKey(id) || loops.size() < MOST_LOOPS_OF_A_CHANNEL)) {
            loops.put(id, volume);
            looping.add(channel);
            syncLoops();
        }
    }

    private void syncLoops() {
        looping.removeIf(channel -> channel.loopVolumes.isEmpty());
        if (wantsLoops()) {
            output.wake().ifPresent(speaker -> looping.forEach(channel -> startLoops(speaker, channel)));
        }
    }

    private void startLoops(Speaker speaker, Channel channel) {
        if (!channel.paused) {
            channel.loopVolumes.forEach((id, volume) ->
                    speaker.loop(channel, requireNonNull(channel.sounds.get(id)), volume, gainOf(channel)));
        }
    }

    private boolean wantsLoops() {
        return gameGain > 0 && looping.stream().anyMatch(channel -> !channel.paused && !channel.loopVolumes.isEmpty());
    }

    void setPaused(Channel channel, boolean paused) {
        if (channel.paused != paused) {
            channel.paused = paused;
            (paused || gameGain == 0 ? output.current() : output.wake())
                    .ifPresent(speaker -> speaker.setPaused(channel, paused));
            syncLoops();
        }
    }

    void stop(Channel channel) {
        channel.loopVolumes.clear();
        looping.remove(channel);
        output.current().ifPresent(speaker -> speaker.stop(channel));
    }

    void stop(Channel channel, int id) {
        output.current().ifPresent(speaker -> speaker.stopOnce(channel, id));
    }

    void queue(MusicStream stream, Samples samples) {
        Optional<Speaker> speaker = output.wake();
        if (speaker.isEmpty()) {
            stream.lost = true;
        } else if (!stream.lost) {
            speaker.get().queue(stream, samples, musicGain);
        }
    }

    void setVolume(MusicStream stream, double volume) {
        stream.volume = volume;
        stream.setGain(musicGain);
    }

    void stop(MusicStream stream) {
        output.current().ifPresent(speaker -> speaker.stop(stream));
    }

    void discard(Channel channel) {
        stop(channel);
        output.current().ifPresent(speaker -> speaker.free(channel));
        channel.sounds.clear();
        channel.discarded = true;
    }

    /** Returns false once all is quiet, so that the audio thread can sleep until the next sound. */
    boolean needsUpkeep() {
        return output.awake() || wantsLoops();
    }

    void upkeep() {
        output.current().ifPresent(Speaker::reclaimMusic);
        output.upkeep();
        syncLoops();
    }

    void close() {
        looping.clear();
        output.close();
    }
}
