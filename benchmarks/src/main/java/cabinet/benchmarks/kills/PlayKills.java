package cabinet.benchmarks.kills;

import static cabinet.benchmarks.kills.KillSoak.require;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cabinet.host.files.Home;
import cabinet.host.records.Records;
import cabinet.host.records.RunRecord;
import cabinet.host.saves.Store;
import cabinet.host.saves.StoreModule;
import cabinet.host.saves.UnfinishedRun;
import cabinet.host.saves.UnfinishedRuns;
import cabinet.host.settings.Settings;
import cabinet.runtime.journal.JournalFile;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.journal.ReplayException;
import com.google.inject.Injector;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Kills a {@link BusyCabinet} or its child, again and again on one home, and checks each time what is left. */
final class PlayKills {
    private static final String COMMENT = "# A comment that must survive.\n";
    private static final int RUNS_APART = 1_000_000;
    private static final int KILLS_TO_A_REBUILD = 10;
    private static final int LENGTH = SlowGame.LENGTH.initial();
    private static final int TICKS_A_SECOND = 60;

    private final Home home;
    private final Path jar;
    private final Set<Long> reportedRecorded = new HashSet<>();
    private final Map<Long, Long> ticksPlayed = new HashMap<>();
    private final Map<Long, Long> ticksFound = new HashMap<>();
    private int kills;
    private long mostTicksLost;
    private String phase = "";
    private long ticks;

    enum Moment {
        PLAY,
        CATCHING_UP,
        FINISH
    }

    PlayKills(Path folder) throws IOException {
        home = Home.under(Files.createDirectories(folder));
        jar = SlowGame.writeJar(folder.resolve("slow.jar"));
        Files.writeString(home.settings(), COMMENT);
    }

    int runsRecorded() {
        return reportedRecorded.size();
    }

    long mostTicksLost() {
        return mostTicksLost;
    }

    /** Returns the moment that the kill really met, by the last report. A run with nothing to catch up on is met in play. */
    Moment kill(boolean ofHost, Moment moment, Random random) throws IOException, InterruptedException {
        if (++kills % KILLS_TO_A_REBUILD == 0) {
            Files.deleteIfExists(home.database());
        }
        long playUntil = moment == Moment.PLAY
                ? random.nextLong(40, LENGTH - 10)
                : moment == Moment.FINISH ? LENGTH - random.nextLong(2) : 0;
        Process cabinet = BusyCabinet.start(home.data(), jar, (long) kills * RUNS_APART, RUNS_APART, LENGTH);
        Moment met;
        try (BufferedReader reports = cabinet.inputReader(UTF_8)) {
            do {
                note(requireNonNull(reports.readLine(), "The process ended by itself."));
            } while (phase.equals("OPENING")
                    || (phase.equals("CATCHING_UP") ? moment != Moment.CATCHING_UP : ticks < playUntil));
            met = phase.equals("CATCHING_UP") ? Moment.CATCHING_UP : ticks >= LENGTH - 1 ? Moment.FINISH : Moment.PLAY;
            LockSupport.parkNanos(random.nextInt(20_000_000));
            // Through the handle, which leaves the pipe open for the last reports.
            (ofHost ? Stream.of(cabinet.toHandle()) : cabinet.children()).forEach(ProcessHandle::destroyForcibly);
            reports.lines().forEach(this::note);
            require(cabinet.waitFor() == 0 || ofHost, "the host did not outlive its child");
        } finally {
            cabinet.destroyForcibly();
        }
        check(ofHost ? TICKS_A_SECOND : 0, true);
        return met;
    }

    /** Lets two processes play on the home at once. */
    void playTogether(int runsEach) throws IOException, InterruptedException {
        for (Process cabinet : List.of(
                BusyCabinet.start(home.data(), jar, RUNS_APART, runsEach, 2),
                BusyCabinet.start(home.data(), jar, 2 * RUNS_APART, runsEach, 2))) {
            try (BufferedReader reports = cabinet.inputReader(UTF_8)) {
                reports.lines().forEach(this::note);
                require(cabinet.waitFor() == 0, "a process failed");
            } finally {
                cabinet.destroyForcibly();
            }
        }
        check(0, false);
    }

    private void note(String report) {
        require(!report.startsWith("problem"), report);
        String[] words = report.split(" ");
        long run = Long.parseLong(words[1]);
        phase = words[0];
        ticks = Long.parseLong(words[2]);
        ticksPlayed.merge(run, ticks, Math::max);
        require(!phase.equals(BusyCabinet.RECORDED) || reportedRecorded.add(run), "a run finished twice");
    }

    private void check(int mayLose, boolean playedInOrder) throws IOException {
        List<String> problems = Collections.synchronizedList(new ArrayList<>());
        Injector parts = new StoreModule().createInjector(home, problems::add);
        try (Store store = parts.getInstance(Store.class)) {
            store.prepare();
            Records records = parts.getInstance(Records.class);
            List<RunRecord> rows = records.all(SlowGame.ID).join().orElseThrow();
            Set<Long> recorded = rows.stream().map(RunRecord::score).collect(Collectors.toSet());
            require(recorded.size() == rows.size(), "a run is recorded twice");
            require(recorded.containsAll(reportedRecorded), "a finished run is lost");
            rows.forEach(PlayKills::checkReplay);
            if (playedInOrder && !rows.isEmpty()) {
                String last = Long.toString(rows.get(rows.size() - 1).score());
                require(last.equals(records.remembered(SlowGame.ID).join().get("last")), "progress is behind");
            }
            checkWaiting(parts.getInstance(UnfinishedRuns.class).list().join().get(SlowGame.ID), recorded, mayLose);
            Set<String> disabled = parts.getInstance(Settings.class).disabledPlugins();
            require(recorded.stream().allMatch(run -> disabled.contains("plugin" + run)), "a setting is lost");
            require(Files.readString(home.settings()).startsWith(COMMENT), "the comment is lost");
            reportedRecorded.addAll(recorded);
        }
        require(problems.isEmpty(), problems.toString());
    }

    private static void checkReplay(RunRecord row) {
        try {
            Replay replay = JournalFile.readSealed(JournalFile.load(requireNonNull(row.replay(), "A replay is lost.")));
            require(replay.seal().score() == row.score(), "a row has another run's replay");
        } catch (IOException | ReplayException e) {
            throw new IllegalStateException(row.replay() + " cannot be read", e);
        }
    }

    private void checkWaiting(@Nullable UnfinishedRun offered, Set<Long> recorded, int mayLose) {
        require(offered == null || !recorded.contains(offered.header().seed()), "a finished run is offered again");
        ticksFound.keySet().forEach(run -> ticksPlayed.putIfAbsent(run, 0L));
        ticksPlayed.keySet().removeAll(recorded);
        ticksPlayed.forEach((run, played) -> {
            long saved = offered != null && offered.header().seed() == run ? offered.ticks() : 0;
            require(saved >= ticksFound.getOrDefault(run, 0L), "a saved run has become shorter");
            require(played - saved <= mayLose, (played - saved) + " ticks of play are lost");
            mostTicksLost = Math.max(mostTicksLost, played - saved);
            ticksFound.put(run, saved);
        });
        ticksPlayed.clear();
    }
}
