package cabinet.host.audio;

import cabinet.runtime.assets.Samples;
import cabinet.runtime.assets.Track;
import cabinet.runtime.protocol.Command;
import cabinet.runtime.run.Playing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the speakers playing the music that a game's frames name. It has the game's process decode ahead by more than a
 * frame can take, so a slow one is not heard. Use it from one thread.
 */
public final class MusicPlayer {
    /** A frame that takes five seconds counts as a hang. */
    private static final int SECONDS_AHEAD = 6;

    private static final int CHUNKS_A_SECOND = 4;

    /** Long enough that a start in mid-wave does not click. */
    private static final int RAMP_MILLIS = 5;

    private final Audio audio;
    private final Map<Long, Feed> feeds = new HashMap<>();
    private final List<Feed> asked = new ArrayList<>();

    private static final class Feed {
        final MusicStream stream = new MusicStream();
        final Track track;
        final long start;
        long frames;
        double volume = -1;

        Feed(Playing music) {
            track = music.track();
            // A piece that began within this frame keeps its first note.
            start = music.played() < track.sampleRate() / CHUNKS_A_SECOND ? 0 : music.played();
        }
    }

    MusicPlayer(Audio audio) {
        this.audio = audio;
    }

    /** Starts, fades and ends pieces as a frame says. */
    public void follow(List<Playing> music) {
        if (music.isEmpty() && feeds.isEmpty()) {
            return;
        }
        Map<Long, Feed> ended = new HashMap<>(feeds);
        feeds.clear();
        for (Playing piece : audio.isMusicAudible() ? music : List.<Playing>of()) {
            Feed feed = feeds.computeIfAbsent(
                    piece.take(), take -> goesOn(ended.get(take), piece) ? ended.remove(take) : new Feed(piece));
            double volume = Audio.volume(piece.volume());
            if (feed.volume != volume) {
                feed.volume = volume;
                audio.send(mixer -> mixer.setVolume(feed.stream, volume));
            }
        }
        ended.values().forEach(feed -> audio.send(mixer -> mixer.stop(feed.stream)));
    }

    /** One that has no device is tried again each second. */
    private static boolean goesOn(@Nullable Feed feed, Playing piece) {
        return feed != null && !(feed.stream.lost && piece.played() - feed.start >= feed.track.sampleRate());
    }

    /** The commands to add to the next batch, whose answers go to {@link #accept}. */
    public List<Command> requests() {
        asked.clear();
        List<Command> requests = new ArrayList<>(0);
        for (Feed feed : feeds.values()) {
            int rate = feed.track.sampleRate();
            double seconds = (double) (feed.frames - feed.stream.heard.get()) / rate;
            if (seconds < SECONDS_AHEAD && !feed.stream.lost) {
                asked.add(feed);
                requests.add(new Command.Decode(
                        feed.track,
                        feed.start + feed.frames,
                        seconds < SECONDS_AHEAD / 2.0 ? rate : rate / CHUNKS_A_SECOND));
            }
        }
        return requests;
    }

    public void accept(List<Samples> decoded) {
        for (int i = 0; i < asked.size(); i++) {
            Feed feed = asked.get(i);
            Samples samples = decoded.get(i);
            if (feeds.containsValue(feed)) {
                if (feed.frames == 0 && feed.start > 0) {
                    rampUp(samples);
                }
                feed.frames += samples.pcm().length / samples.channels();
                audio.send(mixer -> mixer.queue(feed.stream, samples));
            }
        }
        asked.clear();
    }

    private static void rampUp(Samples samples) {
        int count = samples.sampleRate() * RAMP_MILLIS / 1000 * samples.channels();
        for (int i = 0; i < count; i++) {
            samples.pcm()[i] = (short) (samples.pcm()[i] * i / count);
        }
    }
}
