package cabinet.runtime.run;

import cabinet.runtime.assets.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What music a game has asked for, and when. It follows from the ticks alone, so a seek finds its place. */
final class Soundtrack {
    private final Clock clock;
    private final int tickRate;
    private final List<Piece> pieces = new ArrayList<>();
    private double volume = 1;
    private int started;

    /** Its level goes from {@code from} to 1 or 0 in the fade that begins at {@code fadeTick}. */
    private record Piece(
            Track track, int number, long startTick, double from, boolean rising, long fadeTick, double fadeSeconds) {}

    Soundtrack(Clock clock, int tickRate) {
        this.clock = clock;
        this.tickRate = tickRate;
    }

    /** @param track null for silence */
    void change(@Nullable Track track, double fadeSeconds) {
        if (Objects.equals(track, current())) {
            return;
        }
        // A piece that is already fading out may be hurried, but never held up.
        pieces.replaceAll(piece -> piece.rising || fadeSeconds < piece.fadeSeconds - secondsSince(piece.fadeTick)
                ? new Piece(piece.track, piece.number, piece.startTick, level(piece), false, now(), fadeSeconds)
                : piece);
        pieces.removeIf(this::isGone);
        if (track != null) {
            if (pieces.size() == Playing.MOST) {
                pieces.remove(0);
            }
            pieces.add(new Piece(track, started++, now(), 0, true, now(), fadeSeconds));
        }
    }

    void setVolume(double wanted) {
        volume = wanted > 0 ? Math.min(1, wanted) : 0;
    }

    /** The piece that is neither fading out nor over. */
    @Nullable
    Track current() {
        Piece last = pieces.isEmpty() ? null : pieces.get(pieces.size() - 1);
        return last != null && last.rising && !last.track.isOverAfter(played(last)) ? last.track : null;
    }

    /** @param jumps how often the run has jumped in time */
    List<Playing> playing(int jumps) {
        List<Playing> playing = new ArrayList<>(pieces.size());
        for (Piece piece : pieces) {
            if (!isGone(piece)) {
                // On this curve two pieces that cross are together as loud as one.
                playing.add(new Playing(
                        piece.track,
                        (long) jumps << 32 | piece.number,
                        played(piece),
                        volume * Math.sin(level(piece) * Math.PI / 2)));
            }
        }
        return playing;
    }

    /** The speakers are a little behind the ticks, so a piece that has ended is given another second. */
    private boolean isGone(Piece piece) {
        return (!piece.rising && level(piece) == 0)
                || piece.track.isOverAfter(played(piece) - piece.track.sampleRate());
    }

    private double level(Piece piece) {
        double done = piece.fadeSeconds > 0 ? Math.min(1, secondsSince(piece.fadeTick) / piece.fadeSeconds) : 1;
        return piece.rising ? done : piece.from * (1 - done);
    }

    private long played(Piece piece) {
        return (now() - piece.startTick) * piece.track.sampleRate() / tickRate;
    }

    private double secondsSince(long tick) {
        return (double) (now() - tick) / tickRate;
    }

    private long now() {
        return Math.max(0, clock.tick());
    }
}
