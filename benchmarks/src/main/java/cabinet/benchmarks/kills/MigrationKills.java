package cabinet.benchmarks.kills;

import static cabinet.benchmarks.kills.KillSoak.require;
import static java.util.Objects.requireNonNull;

import cabinet.host.files.Disk;
import cabinet.host.files.Home;
import cabinet.host.records.Records;
import cabinet.host.records.RunRecord;
import cabinet.host.saves.Store;
import cabinet.host.saves.StoreModule;
import com.google.inject.Injector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Kills a {@link BusyCabinet} as it migrates the home that release 1.0.0 wrote, and checks what is left. */
final class MigrationKills {
    /** Of each run, so that the migration lasts long enough to be met. */
    private static final int COPIES = 3000;

    private static final List<String> GAMES = List.of("chase", "keepsake", "slidepuzzle", "tetris");

    private final Path original;
    private final Path folder;
    private final Path jar;
    private final List<Object> expected;

    MigrationKills(Path folder) throws IOException, SQLException {
        this.folder = folder;
        original = folder.resolve("original");
        copy(Path.of(System.getProperty("cabinet.checkout", ".."), "acceptance/releases/1.0.0/home"), original);
        jar = SlowGame.writeJar(folder.resolve("slow.jar"));
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + original.resolve("records.db"));
                Statement statement = database.createStatement()) {
            statement.execute("""
        WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < %d)
        INSERT INTO runs SELECT NULL, table_id, game, name || n, started + n, outcome, score, merit, stars, ticks,
            millis, facts, NULL FROM runs, copies""".formatted(COPIES));
        }
        expected = contents(freshHome());
    }

    /** Returns whether the kill left the migration's transaction open. */
    boolean kill(Random random) throws IOException, InterruptedException {
        Home home = freshHome();
        Path rollback = Path.of(home.database() + "-journal");
        Path backup = home.data().resolve("records-schema-1.db");
        // One kill in four is aimed at the copy, whose draft is the first file that the migration makes.
        boolean atCopy = random.nextInt(4) == 0;
        Process cabinet = BusyCabinet.start(home.data(), jar, 1, 1, SlowGame.LENGTH.initial());
        try {
            while (!Files.exists(backup) && !(atCopy && hasDraft(home.data()))) {
                require(cabinet.isAlive(), "the process ended by itself");
                LockSupport.parkNanos(500_000);
            }
            LockSupport.parkNanos(atCopy ? 0 : random.nextInt(80_000_000));
        } finally {
            cabinet.destroyForcibly().waitFor();
        }
        boolean open = Files.exists(rollback) || !Files.exists(backup);
        require(contents(home).equals(expected), "records or progress are lost");
        require(Files.mismatch(backup, original.resolve("records.db")) < 0, "the copy is not the old file");
        return open;
    }

    private static boolean hasDraft(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.anyMatch(file -> file.toString().endsWith(".draft"));
        }
    }

    private Home freshHome() throws IOException {
        Path home = folder.resolve("home");
        Disk.deleteIfPossible(home);
        copy(original, home);
        return Home.under(home);
    }

    private static List<Object> contents(Home home) {
        List<Object> contents = Collections.synchronizedList(new ArrayList<>());
        Injector parts = new StoreModule().createInjector(home, contents::add);
        Records records = parts.getInstance(Records.class);
        for (String game : GAMES) {
            List<RunRecord> runs = records.all(game).join().orElseThrow();
            require(runs.size() > COPIES, "the runs of " + game + " are lost");
            contents.addAll(List.of(runs, records.remembered(game).join()));
        }
        parts.getInstance(Store.class).close();
        return contents;
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = to.resolve(from.relativize(file));
                Files.createDirectories(requireNonNull(copy.getParent()));
                Files.write(copy, Files.readAllBytes(file));
            }
        }
    }
}
