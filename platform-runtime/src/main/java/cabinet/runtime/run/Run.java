package cabinet.runtime.run;

import cabinet.api.Music;
import cabinet.runtime.draw.DrawList;
import cabinet.runtime.failure.GameFailure;
import cabinet.runtime.failure.PluginCall;
import cabinet.runtime.failure.Reason.Kind;
import cabinet.runtime.journal.Change;
import cabinet.runtime.journal.Cursor;
import cabinet.runtime.journal.Entry;
import cabinet.runtime.journal.Fact;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.journal.State;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game and its journal. Behind the journal's end it plays the journal back; at the end it is live, and writes. Every
 * method may throw {@link GameFailure}, after which the run is of no more use. For one thread.
 */
public final class Run implements AutoCloseable {
    /** Reading the time costs as much as a simple tick, so a seek does it only this often. */
    private static final int TICKS_PER_LOOK_AT_TIME = 16;
    /** Room for the largest tick that the host can send. */
    private static final int JOURNAL_MARGIN = 8 << 20;

    private final LoadedGame game;
    private final Journal journal;
    private final boolean headless;
    private final Outbox outbox = new Outbox();
    private final RunView view;
    private final List<String> countedFacts = new ArrayList<>();
    private final Deque<Change> undone = new ArrayDeque<>();
    private Simulation simulation;
    private Cursor cursor;
    private @Nullable State finalState;
    private long divergedAt = -1;
    private boolean colliding = true;
    private int jumps;

    /**
     * Builds the game at tick 0 of the journal, which the run now owns.
     *
     * @param headless whether questions are answered in the next tick, however long that takes
     */
    public Run(LoadedGame game, Journal journal, boolean headless, Look look) {
        this.game = game;
        this.journal = journal;
        this.headless = headless;
        boolean fresh = journal.ticks() == 0 && journal.bytes() == 0;
        try {
            game.calls().enter(PluginCall.CONSTRUCTOR);
            outbox.setTexts(game.texts(look.locale()));
            RunSetup.check(game, journal.header(), outbox.texts());
            outbox.setLevel(fresh ? Outbox.Level.EVERYTHING : Outbox.Level.NOTHING);
            simulation = new Simulation(game, journal.header(), outbox);
            if (fresh) {
                simulation.report().facts(outbox.texts()).forEach(fact -> journal.add(Entry.countedFact(fact.id())));
            }
            view = new RunView(game, journal.header(), look, this::simulation);
            simulation.collider.trace(look.hitboxes());
            cursor = journal.cursor();
            while (cursor.hasEntry() && cursor.peek().kind() == Entry.Kind.COUNTED_FACT) {
                countedFacts.add(cursor.take().text());
            }
            noteFinish();
        } catch (Throwable thrown) {
            throw game.calls().blame(thrown);
        }
    }

    /** With the plainest look. */
    public Run(LoadedGame game, Journal journal, boolean headless) {
        this(game, journal, headless, Look.plain(game.info(), Map.of()));
    }

    private Simulation simulation() {
        return simulation;
    }

    public Journal journal() {
        return journal;
    }

    /** The ticks that have run, up to the finish. */
    public long ticks() {
        return finalState != null ? finalState.ticks() : simulation.ticks();
    }

    public boolean finished() {
        return finalState != null;
    }

    /** The ticks that had run when playback first differed from the journal, or -1. */
    public long divergedAt() {
        return divergedAt;
    }

    /**
     * Runs live ticks, the first with the given input. Anything in the journal past the present is dropped. After the
     * finish, ticks are not recorded and input is ignored.
     */
    public void play(long ticks, List<Entry> input) {
        guarded(() -> {
            if (finalState == null && journal.ticks() > simulation.ticks()) {
                journal.truncate(simulation.ticks());
            }
            outbox.setLevel(Outbox.Level.EVERYTHING);
            for (long i = 0; i < ticks; i++) {
                liveTick(i == 0 ? input : List.of());
            }
        });
    }

    /** Like {@link #play}, but stops at the finish. */
    public void playUntilFinish(long ticks, List<Entry> input) {
        for (long i = 0; i < ticks && finalState == null; i++) {
            play(1, i == 0 ? input : List.of());
        }
    }

    private void liveTick(List<Entry> input) {
        boolean recording = finalState == null;
        if (recording
                && (journal.ticks() >= journal.mostTicks() || journal.bytes() > Journal.MOST_BYTES - JOURNAL_MARGIN)) {
            throw new GameFailure(Kind.RUN_TOO_LONG);
        }
        Questions questions = simulation.questions;
        if (headless && questions.anyOpen()) {
            questions.workOnThisThread();
        }
        simulation.beginTick();
        if (questions.anyOpen()) {
            feed(questions.answers(), recording);
        }
        if (recording) {
            feed(input, true);
        }
        simulation.runTick(colliding);
        if (recording) {
            endRecordedTick();
        }
        if (!headless && questions.anyOpen()) {
            questions.startInBackground();
        }
    }

    private void feed(List<Entry> entries, boolean recording) {
        for (int i = 0; i < entries.size(); i++) {
            Entry given = entries.get(i);
            Entry entry = given.kind() == Entry.Kind.TYPE ? textWanted().receive(given) : given;
            if (entry != null && simulation.accept(entry) && recording) {
                journal.add(entry);
            }
        }
    }

    private void endRecordedTick() {
        if (simulation.ticks() % journal.header().tickRate() == 0) {
            journal.add(Entry.fingerprint(simulation.fingerprint(simulation.report(), countedFacts)));
        }
        journal.endTick();
        if (!undone.isEmpty() && simulation.effects.markedUndoPointThisTick()) {
            undone.clear();
        }
        if (simulation.effects.isAssisted()) {
            journal.markAssisted();
        }
        noteFinish();
    }

    private void noteFinish() {
        if (finalState == null && simulation.effects.outcome() != null) {
            finalState = presentState();
            simulation.effects.settle();
            simulation.input.releaseAll();
        }
    }

    /**
     * Plays the journal back towards a tick, from the start if that lies behind. It stops early at the finish, at the
     * journal's end, or when the time is up; call it again to go on.
     */
    public void seek(long tick, boolean audible, long budgetNanos) {
        guarded(() -> {
            long started = System.nanoTime();
            if (tick < ticks()) {
                rebuild();
            }
            outbox.setLevel(audible ? Outbox.Level.SOUND : Outbox.Level.NOTHING);
            long target = Math.min(tick, journal.ticks());
            while (finalState == null && simulation.ticks() < target) {
                recordedTick();
                jumps += audible ? 0 : 1;
                if (simulation.ticks() % TICKS_PER_LOOK_AT_TIME == 0 && System.nanoTime() - started > budgetNanos) {
                    return;
                }
            }
        });
    }

    /** Seeks silently, however long it takes. */
    public void seek(long tick) {
        seek(tick, false, Long.MAX_VALUE);
    }

    /** Plays back to the end of the next tick that marks an undo point, or as far as time and the journal allow. */
    public void seekNextUndoPoint(long budgetNanos) {
        long started = System.nanoTime();
        long before = simulation.effects.lastUndoPoint();
        while (finalState == null
                && ticks() < journal.ticks()
                && simulation.effects.lastUndoPoint() == before
                && System.nanoTime() - started < budgetNanos) {
            seek(ticks() + 1);
        }
    }

    /** The tick at which a step backwards by undo point arrives: just after the one before the present, or 0. */
    public long previousStep() {
        return simulation.effects.undoPointBefore(ticks() - 1) + 1;
    }

    private void recordedTick() {
        long tick = simulation.ticks();
        simulation.beginTick();
        Entry fingerprint = null;
        while (cursor.tick() <= tick) {
            Entry entry = cursor.take();
            if (entry.kind() == Entry.Kind.FINGERPRINT) {
                fingerprint = entry;
            } else {
                simulation.accept(entry);
            }
        }
        simulation.runTick(colliding);
        boolean differs =
                fingerprint != null && fingerprint.x() != simulation.fingerprint(simulation.report(), countedFacts);
        noteFinish();
        if (divergedAt < 0 && (differs || (finalState != null && ticks() < journal.ticks()))) {
            divergedAt = ticks();
        }
    }

    private void rebuild() {
        jumps++;
        simulation.questions.closeAll();
        outbox.setLevel(Outbox.Level.NOTHING);
        finalState = null;
        simulation = new Simulation(game, journal.header(), outbox);
        simulation.collider.trace(view.showsHitboxes());
        cursor = journal.cursor();
        noteFinish();
    }

    public boolean canUndo() {
        return finalState == null && simulation.effects.lastUndoPoint() >= 0;
    }

    public boolean canRedo() {
        return finalState == null && !undone.isEmpty();
    }

    /** Returns to just before the last undo point, if there is one and the run has not finished. */
    public void undo() {
        if (canUndo()) {
            undone.push(journal.truncate(simulation.effects.lastUndoPoint()));
            journal.markAssisted();
            playAllAgain();
        }
    }

    /** Takes back the last undo, unless the game has marked a new undo point since. */
    public void redo() {
        if (canRedo()) {
            journal.apply(undone.pop());
            playAllAgain();
        }
    }

    private void playAllAgain() {
        guarded(this::rebuild);
        seek(journal.ticks());
    }

    public void setLook(Look look) {
        view.setLook(look);
        outbox.setTexts(game.texts(look.locale()));
        simulation.collider.trace(look.hitboxes());
    }

    /** For tests that show that a game's {@code collide} matters. */
    public void skipCollide() {
        colliding = false;
    }

    /** Says how large the next frames will be shown. */
    public void setPixelsPerUnit(double pixels) {
        view.setPixelsPerUnit(pixels);
    }

    /** Records a frame, and returns the entries of its key bar. */
    public List<KeyHint> draw(DrawList list, double blend) {
        return guarded(() -> view.draw(list, blend));
    }

    /** The state now, or as it was at the finish. */
    public State state() {
        return finalState != null ? finalState : guarded(this::presentState);
    }

    /** The facts now. Unlike the state's, they can still change after the finish, and have labels in the player's language. */
    public List<Fact> facts() {
        return guarded(() -> simulation.report().facts(outbox.texts()));
    }

    private State presentState() {
        RunEffects effects = simulation.effects;
        FactSheet sheet = simulation.report();
        boolean assisted = journal.assisted() || effects.isAssisted();
        return new State(
                simulation.ticks(),
                effects.outcome(),
                effects.rankedScore(),
                effects.awardedStars(),
                assisted,
                simulation.fingerprint(sheet, countedFacts),
                sheet.facts(game.texts(Locale.ROOT)),
                effects.remembered(assisted),
                effects.winners(),
                effects.seatScores());
    }

    public List<Cue> takeCues() {
        return outbox.take();
    }

    /** The volume of each looping sound, by id. */
    public Map<Integer, Double> loops() {
        return simulation.effects.loops();
    }

    public List<Playing> music() {
        return simulation.effects.music.playing(jumps);
    }

    /** The piece that was asked for last, unless it has been stopped or has ended. */
    public @Nullable Music currentMusic() {
        return simulation.effects.music.current();
    }

    public TextWanted textWanted() {
        return simulation.effects.textWanted();
    }

    /** A press for each action that is down. */
    public List<Entry> held() {
        return simulation.input.held();
    }

    /** How long after the finish the next run should begin by itself; negative for never. */
    public double secondsToNextRun() {
        return simulation.effects.secondsToNextRun();
    }

    private void guarded(Runnable action) {
        try {
            action.run();
        } catch (Throwable thrown) {
            throw game.calls().blame(thrown);
        }
    }

    private <T> T guarded(Supplier<T> query) {
        try {
            return query.get();
        } catch (Throwable thrown) {
            throw game.calls().blame(thrown);
        }
    }

    /** Cancels background work. */
    @Override
    public void close() {
        simulation.questions.closeAll();
    }
}
