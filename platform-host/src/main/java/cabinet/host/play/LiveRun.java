package cabinet.host.play;

import cabinet.runtime.journal.Entry;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.remote.Command;
import cabinet.runtime.remote.Frame;
import cabinet.runtime.run.Cue;
import cabinet.runtime.run.GameFailure;
import cabinet.runtime.run.Look;
import cabinet.runtime.wire.MalformedException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A run that the player is playing. It first plays back what its journal already holds, as when resuming, and from then
 * on keeps that journal up to date.
 */
public final class LiveRun {
    /** How long a frame waits for the game. A slower game is shown a frame late, and the window stays responsive. */
    static final long PATIENCE_NANOS = 12_000_000;

    static final long SEEK_SLICE_NANOS = 100_000_000;

    private final Engine engine;
    private final Journal journal;
    private final Consumer<Cue> cues;
    private final InputQueue input = new InputQueue();
    private final List<Command> waiting = new ArrayList<>();
    private final TickClock clock;
    private @Nullable Frame frame;
    private Frame.@Nullable Report report;
    private boolean catchingUp;
    private boolean running;
    private boolean reporting;

    /** @param cues receives every cue but the sounds, which it plays itself */
    public LiveRun(Engine engine, Journal journal, Look look, Consumer<Cue> cues) {
        this.engine = engine;
        this.journal = journal;
        this.cues = cues;
        this.clock = new TickClock(journal.header().tickRate(), 0);
        this.catchingUp = journal.ticks() > 0;
        engine.markPlayed();
        waiting.add(engine.open(journal));
        waiting.add(new Command.Show(look));
    }

    public Engine engine() {
        return engine;
    }

    public Journal journal() {
        return journal;
    }

    /** Whether the game is built and has reached the journal's end. */
    public boolean started() {
        return frame != null && !catchingUp;
    }

    public long ticks() {
        return frame == null ? 0 : frame.ticks();
    }

    /** See {@link Run#divergedAt}. */
    public long divergedAt() {
        return frame == null ? -1 : frame.divergedAt();
    }

    public boolean canUndo() {
        return frame != null && frame.canUndo();
    }

    public boolean canRedo() {
        return frame != null && frame.canRedo();
    }

    /** The latest report: there is one after the finish, and before it if asked for. */
    public Frame.@Nullable Report report() {
        return report;
    }

    /** Whether the run has ended and its last state is in {@link #report}. */
    public boolean finished() {
        return report != null && report.state().outcome() != null;
    }

    public void setReporting(boolean on) {
        reporting = on;
    }

    public void setLook(Look look) {
        waiting.add(new Command.Show(look));
    }

    /** While it is not running no tick runs, but for one that takes any input from before the pause. */
    public void setRunning(boolean on, long nanos) {
        if (on && !running) {
            clock.resume(nanos);
        }
        if (running && !on && !input.isEmpty()) {
            step();
        }
        if (on != running) {
            engine.sounds().setPaused(!on);
        }
        running = on;
    }

    /** Whether the player's input now counts. */
    public boolean takesInput() {
        return running && !finished();
    }

    public void add(long nanos, Entry entry) {
        input.add(nanos, entry);
    }

    /** Runs one tick, even while paused. */
    public void step() {
        waiting.add(input.flush());
    }

    /** Undoes or redoes, after the input that came before. */
    public void travel(Command.Simple undoOrRedo) {
        if (!input.isEmpty()) {
            step();
        }
        waiting.add(undoOrRedo);
    }

    /**
     * Runs the ticks that are due, and waits a moment for their frame.
     *
     * @throws GameFailure if the game failed or refused to start
     */
    public void advance(long nanos) {
        accept(engine.receive(0), nanos);
        if (engine.ready()) {
            List<Command> commands = nextCommands(nanos);
            if (!commands.isEmpty()) {
                engine.send(commands);
            }
        }
        accept(engine.receive(PATIENCE_NANOS), nanos);
    }

    private List<Command> nextCommands(long nanos) {
        List<Command> commands = new ArrayList<>(waiting);
        waiting.clear();
        boolean wantsReport = reporting || (frame != null && frame.finished());
        if (catchingUp) {
            commands.add(new Command.Seek(journal.ticks(), false, SEEK_SLICE_NANOS));
        } else if (running && frame != null) {
            commands.addAll(input.take(clock, nanos));
        } else if (commands.isEmpty() && !(wantsReport && report == null)) {
            return commands;
        }
        commands.add(new Command.Draw(clock.blend()));
        if (wantsReport) {
            commands.add(Command.Simple.REPORT);
        }
        return commands;
    }

    private void accept(@Nullable Frame next, long nanos) {
        if (next == null) {
            return;
        }
        if (!started()) {
            clock.resume(nanos);
        }
        frame = next;
        report = next.report();
        try {
            journal.apply(next.change());
        } catch (MalformedException e) {
            throw new GameFailure("sent a journal that makes no sense: " + e.getMessage());
        }
        catchingUp &= next.ticks() < journal.ticks() && !next.finished();
        if (!catchingUp) {
            engine.sound(next);
            next.cues().stream().filter(cue -> !(cue instanceof Cue.Play)).forEach(cues);
        }
    }

    /** Whether it wants {@link #advance} called again soon even though it is not running. */
    public boolean busy() {
        return !started() || !waiting.isEmpty() || (frame != null && frame.finished() && report == null);
    }
}
