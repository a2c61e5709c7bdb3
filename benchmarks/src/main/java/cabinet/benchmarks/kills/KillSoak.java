package cabinet.benchmarks.kills;

import static cabinet.benchmarks.records.MadeUpRuns.GAME;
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
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.inject.Injector;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Kills a {@link BusyCabinet} at a random moment, again and again on one home, and checks each time that all it had
 * reported as saved is there. The argument is the number of kills: 200 by default, which takes a few minutes.
 */
public final class KillSoak {
    private static final String COMMENT = "# A comment that must survive.\n";
    private static final int RUNS_APART = 1_000_000;
    private static final int KILLS_TO_A_REBUILD = 10;

    private final Home home;
    private final Set<Long> finished = new HashSet<>();
    private final Map<Long, Long> ticksSaved = new HashMap<>();
    private int resumable;
    private int inTransaction;

    KillSoak(Path folder) throws IOException {
        home = Home.under(folder);
        Files.writeString(home.settings(), COMMENT);
    }

    public static void main(String[] arguments) throws Exception {
        int kills = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 200;
        long seed = new Random().nextLong();
        Path folder = Files.createTempDirectory("cabinet-kills");
        System.out.println("Seed " + seed + ", in " + folder);
        KillSoak soak = new KillSoak(folder);
        soak.killRepeatedly(kills, new Random(seed));
        System.out.printf(
                Locale.ROOT,
                "%d kills (target 200), nothing lost: %,d runs finished; %d kills left a run to resume, %d an open transaction%n",
                kills,
                soak.finished.size(),
                soak.resumable,
                soak.inTransaction);
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }

    /** Returns how many runs were reported finished. */
    int killRepeatedly(int kills, Random random) throws IOException, InterruptedException {
        for (int kill = 1; kill <= kills; kill++) {
            if (kill % KILLS_TO_A_REBUILD == 0) {
                Files.deleteIfExists(home.database());
            }
            Process cabinet = start((long) kill * RUNS_APART, RUNS_APART);
            try (BufferedReader reports = cabinet.inputReader(UTF_8)) {
                // Counting reports spreads the kills evenly, however fast the machine is. One in four hits start-up.
                boolean early = kill % 4 == 2;
                for (int left = early ? 4 : random.nextInt(5, 30); left > 0; left--) {
                    note(requireNonNull(reports.readLine(), "The process ended by itself."));
                }
                LockSupport.parkNanos(random.nextInt(early ? 400_000_000 : 10_000_000));
                // Through the handle, which leaves the pipe open for the last reports.
                cabinet.toHandle().destroyForcibly();
                cabinet.waitFor();
                reports.lines().forEach(this::note);
            } finally {
                cabinet.destroyForcibly();
            }
            inTransaction += Files.exists(Path.of(home.database() + "-journal")) ? 1 : 0;
            check(true);
        }
        return finished.size();
    }

    /** Lets two processes play on the home at once, and returns how many runs they finished. */
    int playTogether(int runsEach) throws IOException, InterruptedException {
        for (Process cabinet : List.of(start(RUNS_APART, runsEach), start(2 * RUNS_APART, runsEach))) {
            try (BufferedReader reports = cabinet.inputReader(UTF_8)) {
                reports.lines().forEach(this::note);
                require(cabinet.waitFor() == 0, "a process failed");
            } finally {
                cabinet.destroyForcibly();
            }
        }
        check(false);
        return finished.size();
    }

    private Process start(long firstRun, int runs) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        BusyCabinet.class.getName(),
                        home.data().toString(),
                        Long.toString(firstRun),
                        Integer.toString(runs))
                .redirectError(Redirect.INHERIT)
                .start();
    }

    private void note(String report) {
        String[] words = report.split(" ");
        switch (words[0]) {
            case "played" -> ticksSaved.put(Long.parseLong(words[1]), Long.parseLong(words[2]));
            case "finished" -> require(finished.add(Long.parseLong(words[1])), "a run finished twice");
            default -> require(report.equals("ready"), report);
        }
    }

    private void check(boolean playedInOrder) throws IOException {
        List<String> problems = Collections.synchronizedList(new ArrayList<>());
        Injector parts = new StoreModule().createInjector(home, problems::add);
        try (Store store = parts.getInstance(Store.class)) {
            List<RunRecord> rows = parts.getInstance(Records.class).all(GAME).join();
            Set<Long> recorded = rows.stream().map(RunRecord::score).collect(Collectors.toSet());
            require(recorded.size() == rows.size(), "a run is recorded twice");
            require(recorded.containsAll(finished), "a finished run is lost");
            rows.forEach(KillSoak::checkReplay);
            if (playedInOrder && !rows.isEmpty()) {
                String last = Long.toString(rows.get(rows.size() - 1).score());
                require(
                        last.equals(parts.getInstance(Records.class)
                                .remembered(GAME)
                                .join()
                                .get("last")),
                        "progress is behind");
            }
            checkUnfinished(
                    parts.getInstance(UnfinishedRuns.class).list().join().get(GAME), recorded);
            Set<String> disabled = parts.getInstance(Settings.class).disabledPlugins();
            require(finished.stream().allMatch(run -> disabled.contains("plugin" + run)), "a setting is lost");
            require(Files.readString(home.settings()).startsWith(COMMENT), "the comment is lost");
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

    private void checkUnfinished(@Nullable UnfinishedRun offered, Set<Long> recorded) {
        ticksSaved.keySet().removeAll(recorded);
        if (offered != null) {
            resumable++;
            require(!recorded.contains(offered.header().seed()), "a finished run is offered for resuming");
        }
        ticksSaved.forEach((run, ticks) -> require(
                offered != null && offered.header().seed() == run && offered.ticks() >= ticks,
                "a run in progress is lost"));
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }
}
