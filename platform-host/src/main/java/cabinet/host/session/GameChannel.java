package cabinet.host.session;

import cabinet.host.plugins.InstalledGame;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.protocol.Command;
import cabinet.runtime.protocol.Frame;
import cabinet.runtime.run.Playing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The way to one game's runner. Batches of commands go out one at a time, and each is answered by a frame. */
public interface GameChannel {
    /** How long a frame waits for the game. A slower game is shown a frame late, and the window stays responsive. */
    long PATIENCE_NANOS = 12_000_000;

    /** The most work in one batch of a seek, so that it can show progress and be cancelled. */
    long SEEK_SLICE_NANOS = 100_000_000;

    InstalledGame game();

    /** The command that starts a run. Any frame still to come from the previous run is dropped. */
    Command open(Journal journal);

    /** Whether every batch has been answered, so that {@link #send} may be called. */
    boolean ready();

    void send(List<Command> commands);

    /**
     * The answer to the last batch, or null if none is due or it takes longer than this.
     *
     * @throws GameFailure if the game failed or refused
     */
    @Nullable
    Frame receive(long waitNanos);

    /** Plays a frame's sounds, and keeps its loops going. */
    void sound(Frame frame);

    /** Keeps this music playing and no other. A pause ends it, and it starts again where the next frame says. */
    void music(List<Playing> music);

    void pauseSounds(boolean paused);

    void stopSounds();
}
