package cabinet.runtime.trial;

import cabinet.api.Terminal;
import cabinet.api.Tool;
import cabinet.runtime.draw.Described;
import cabinet.runtime.draw.DrawList;
import cabinet.runtime.journal.Cursor;
import cabinet.runtime.journal.Entry;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.journal.JournalFile;
import cabinet.runtime.journal.ReplayException;
import cabinet.runtime.journal.State;
import cabinet.runtime.run.LoadedGame;
import cabinet.runtime.run.Look;
import cabinet.runtime.run.Run;
import cabinet.runtime.text.PlainText;
import cabinet.runtime.wire.WireWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Plays a {@link Trial} and prints its trace: a line for the state after each number of ticks from 0, then {@link
 * #PICTURE} and hashes of the last frame's shapes and of its words. Given no arguments it prints instead the direction
 * in which this JVM iterates over {@code Set.of}, and a hash of the game's declarations.
 */
public final class TrialTool implements Tool {
    public static final String PICTURE = "picture ";

    /** A game whose background work is slow gets fewer ticks, not a longer check. */
    private static final long LIVE_NANOS = 2_000_000_000L;

    private static final int BATCH_CHARS = 4096;
    private static final int LONGEST_DETAIL = 4000;

    private final LoadedGame game;
    private final DrawList picture = DrawList.local();
    private final StringBuilder unsent = new StringBuilder();

    public TrialTool(LoadedGame game) {
        this.game = game;
    }

    @Override
    public int run(Terminal terminal) throws IOException, ReplayException, InterruptedException {
        if (terminal.arguments().isEmpty()) {
            WireWriter declarations = new WireWriter();
            game.info().write(declarations);
            terminal.print(Set.of(1, 2) + "\n" + declarations.view().hashCode());
            return 0;
        }
        Trial trial = Trial.of(terminal.arguments());
        try {
            if (trial.manner() == Manner.LIVE) {
                record(trial, terminal);
            } else {
                playBack(trial, terminal);
            }
        } finally {
            terminal.print(unsent.toString());
        }
        return 0;
    }

    private void record(Trial trial, Terminal terminal) throws IOException, ReplayException {
        Journal input = read(trial.input());
        try (Run run = start(new Journal(input.header()), trial)) {
            note(run, trial, terminal);
            Cursor cursor = input.cursor();
            long started = System.nanoTime();
            while (run.ticks() < input.ticks()
                    && !run.finished()
                    && (!trial.hurried() || System.nanoTime() - started < LIVE_NANOS)) {
                List<Entry> events = new ArrayList<>();
                while (cursor.tick() <= run.ticks()) {
                    events.add(cursor.take());
                }
                run.play(1, events);
                run.takeCues();
                note(run, trial, terminal);
            }
            Files.write(trial.recorded(), JournalFile.unsealed(run.journal()));
            notePicture(run);
        }
    }

    private void playBack(Trial trial, Terminal terminal) throws IOException, ReplayException, InterruptedException {
        Journal journal = read(trial.recorded());
        Manner manner = trial.manner();
        int rate = journal.header().tickRate();
        try (Run twin = manner == Manner.TWINNED ? start(journal.copy(journal.header()), trial) : null;
                Run run = start(journal, trial)) {
            note(run, trial, terminal);
            while (run.ticks() < journal.ticks() && !run.finished()) {
                if (manner == Manner.DRAWN && Manner.drawsAfter(run.ticks(), rate)) {
                    run.draw(picture, 1);
                } else if (manner == Manner.SLOW && run.ticks() == 1) {
                    Thread.sleep(Manner.SLOW_MILLIS);
                } else if (twin != null) {
                    twin.seek(run.ticks() + 1);
                }
                run.seek(run.ticks() + 1);
                note(run, trial, terminal);
            }
            notePicture(run);
            for (int tick = 0; manner == Manner.DRAWN && run.finished() && tick < rate; tick++) {
                run.play(1, List.of());
                run.draw(picture, 1);
            }
        }
    }

    private static Journal read(Path file) throws IOException, ReplayException {
        return JournalFile.readBeginning(Files.readAllBytes(file));
    }

    private Run start(Journal journal, Trial trial) {
        Run run = new Run(game, journal, true);
        run.setLook(Look.plain(game.info(), trial.cosmetics()));
        return run;
    }

    private void note(Run run, Trial trial, Terminal terminal) {
        State state = run.state();
        int outcome = state.outcome() == null ? -1 : state.outcome().ordinal();
        unsent.append(Objects.hash(
                outcome, state.score(), state.stars(), state.fingerprint(), state.facts(), state.remembered()));
        if (trial.detailed()) {
            unsent.append(' ').append(PlainText.line(state.toJson(run.journal().header()), LONGEST_DETAIL));
        }
        unsent.append('\n');
        if (trial.detailed() || unsent.length() > BATCH_CHARS) {
            terminal.print(unsent.toString());
            unsent.setLength(0);
        }
    }

    private void notePicture(Run run) {
        run.draw(picture, 1);
        int shapes = 0;
        int words = 0;
        for (Described drawn : picture.describe()) {
            shapes = Objects.hash(shapes, drawn.x(), drawn.y(), drawn.width(), drawn.height(), drawn.color());
            words = Objects.hash(words, drawn.text());
        }
        unsent.append(PICTURE).append(shapes).append(' ').append(words).append('\n');
    }
}
