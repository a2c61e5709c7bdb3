package cabinet.host.records;

import static cabinet.host.saves.Runs.GAME;
import static cabinet.host.saves.Runs.sprint;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import cabinet.host.files.Home;
import cabinet.host.saves.Runs;
import cabinet.host.saves.StoreFixture;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.journal.Replay;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NothingLostTest extends StoreFixture {
    @BeforeEach
    void playTwoRuns() {
        store.settings().set("master_volume", "10");
        store.finish(sprint(1, 100)).join();
        store.finish(sprint(2, 200)).join();
        reopen();
    }

    @Test
    void aMissingDatabaseIsRebuiltQuietly() throws IOException {
        List<RunRecord> before = store.records().all(GAME).join().orElseThrow();
        reopen();
        Files.delete(home.database());
        assertThat(store.records().all(GAME).join().orElseThrow()).isEqualTo(before);
        assertThat(store.records().remembered(GAME).join()).isEqualTo(Map.of("last", "run 2"));
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "cut", "page", "column", "value"})
    void aDamagedDatabaseIsSetAsideAndRebuilt(String damage) throws Exception {
        byte[] bytes = Files.readAllBytes(home.database());
        switch (damage) {
            case "text" -> Files.writeString(home.database(), "not a database".repeat(100));
            case "cut" -> Files.write(home.database(), Arrays.copyOf(bytes, bytes.length / 2));
            case "page" ->
                Files.write(
                        home.database(),
                        ByteBuffer.wrap(bytes).put(3 * 4096, new byte[4096]).array());
            case "column" -> execute("ALTER TABLE runs RENAME ticks TO tocks");
            default -> execute("UPDATE runs SET outcome = 'W0N'");
        }
        byte[] damaged = Files.readAllBytes(home.database());
        Path earlier = Files.writeString(home.data().resolve("records-damaged-1.db"), "earlier");

        assertThat(scores()).containsExactly(100L, 200L);
        Path aside = home.data().resolve("records-damaged-2.db");
        assertThat(problems).singleElement().asString().contains("damaged", aside.toString());
        assertThat(Files.readAllBytes(aside)).isEqualTo(damaged);
        assertThat(earlier).hasContent("earlier");
    }

    @Test
    void aDamagedReplayIsLeftOutOfARebuildAndKept() throws IOException {
        Path first = Files.writeString(filesIn(home.replays()).get(0), "CABINET\1");
        Files.writeString(home.database(), "not a database".repeat(100));
        assertThat(scores()).containsExactly(200L);
        assertThat(problems).last().asString().contains(first.toString(), "is damaged");
        assertThat(first).exists();
    }

    @Test
    void aNewerDatabaseIsLeftAloneAndPlayGoesOn() throws Exception {
        execute("PRAGMA user_version = 99");
        byte[] newer = Files.readAllBytes(home.database());
        assertThat(store.finish(sprint(3, 50)).join().previousBest()).hasValue(100);
        store.close();
        assertThat(problems).singleElement().asString().contains("newer Cabinet", "99");
        assertThat(Files.readAllBytes(home.database())).isEqualTo(newer);
        assertThat(filesIn(home.replays())).hasSize(3);
    }

    @Test
    void aKillBetweenReplayAndRowLosesNothing() throws IOException {
        byte[] before = Files.readAllBytes(home.database());
        store.finish(sprint(3, 300)).join();
        reopen();
        Files.write(home.database(), before);
        assertThat(scores()).containsExactly(100L, 200L, 300L);
        assertThat(store.records().remembered(GAME).join()).containsEntry("last", "run 3");
    }

    @Test
    void anOldReplayThatIsPutBackCountsButDoesNotUndoProgress() throws IOException {
        RunRecord first = store.records().all(GAME).join().orElseThrow().get(0);
        byte[] replay = Files.readAllBytes(first.replay());
        store.records().delete(first).join();
        reopen();
        Files.write(first.replay(), replay);

        assertThat(scores()).containsExactly(100L, 200L);
        assertThat(store.records().remembered(GAME).join()).containsEntry("last", "run 2");
    }

    @Test
    void aHomeOnAWindowsShareHasAnAddressThatSqliteTakes() {
        assertThat(Database.address(URI.create("file://server/share/Zo%C3%AB/records.db")))
                .isEqualTo("file:////server/share/Zo%C3%AB/records.db");
        assertThat(Database.address(URI.create("file:///C:/records.db"))).isEqualTo("file:///C:/records.db");
    }

    @Test
    void aFullDiskIsToldOnceAndSavingCatchesUpWhenThereIsRoom() throws IOException {
        Journal journal = Runs.journal(3, 10);
        store.unfinished().begin(journal);
        store.unfinished().list().join();
        byte[] settings = Files.readAllBytes(home.settings());
        full = file -> true;
        store.settings().set("master_volume", "20");
        for (int i = 0; i < 5; i++) {
            store.unfinished().append(GAME, Runs.play(journal, 30).takeChange());
        }
        store.unfinished().list().join();
        assertThat(problems).hasSize(2).allMatch(problem -> problem.endsWith("The disk is full."));
        assertThat(home.settings()).hasBinaryContent(settings);
        assertThat(filesIn(home.data())).noneMatch(file -> file.toString().endsWith(".draft"));

        full = file -> false;
        store.unfinished().append(GAME, Runs.play(journal, 30).takeChange());
        assertThat(reopen().unfinished().list().join().get(GAME).ticks()).isEqualTo(190);
        assertThat(store.settings().get("master_volume")).isEqualTo("20");
    }

    @Test
    void aReplayThatFoundNoRoomIsSavedOnceThereIsSome() throws IOException {
        full = file -> true;
        Standing standing = store.finish(sprint(3, 50)).join();
        assertThat(standing.newBest()).isTrue();
        assertThat(standing.replay()).isNull();
        assertThat(problems).singleElement().asString().contains("Could not save the replay");
        full = file -> false;
        assertThat(reopen().records().all(GAME).join().orElseThrow()).hasSize(3).allMatch(run -> run.replay() != null);
    }

    @Test
    void aRunWhoseReplayNeverFoundRoomCanBeFinishedAgainAndCountsOnce() {
        Journal journal = Runs.journal(3, 10);
        store.unfinished().begin(journal);
        full = file -> file.startsWith(home.replays());
        store.finish(Runs.won(journal, 300, Map.of())).join();
        reopen();
        full = file -> false;
        Journal resumed = store.unfinished().load(GAME).join().orElseThrow();
        store.unfinished().begin(resumed);
        assertThat(store.finish(Runs.won(resumed, 301, Map.of())).join().replay())
                .exists();
        assertThat(scores()).containsExactly(100L, 200L, 301L);
    }

    @Test
    void aDatabaseThatRefusesWritesCatchesUpAtTheNextStart() throws Exception {
        assertThat(scores()).hasSize(2);
        execute("CREATE TRIGGER refuse BEFORE INSERT ON runs BEGIN SELECT RAISE(FAIL, 'no'); END");
        store.finish(sprint(3, 300)).join();
        assertThat(problems).first().asString().contains("Could not save the records");
        execute("DROP TRIGGER refuse");
        reopen();
        assertThat(scores()).containsExactly(100L, 200L, 300L);
    }

    @Test
    void withNoHomeAtAllTheSessionStillHasRecordsAndSettings(@TempDir Path folder) throws IOException {
        home = Home.under(Files.createFile(folder.resolve("a file")).resolve("home"));
        playsOnAndSaysWhatIsNotSaved();
        assertThat(scores()).containsExactly(50L);
    }

    @Test
    void aReadOnlyHomeShowsEarlierRecordsAndStaysAsItIs() throws IOException {
        List<Path> everything;
        try (Stream<Path> paths = Files.walk(home.data())) {
            everything = paths.toList();
        }
        List<Path> files = filesIn(home.data());
        try {
            everything.forEach(path -> path.toFile().setWritable(false));
            assumeFalse(Files.isWritable(home.data()), "Permissions do not hold this user back.");
            playsOnAndSaysWhatIsNotSaved();
            assertThat(scores()).containsExactly(100L, 200L, 50L);
            reopen();
            assertThat(scores()).containsExactly(100L, 200L);
            assertThat(filesIn(home.data())).isEqualTo(files);
        } finally {
            everything.forEach(path -> path.toFile().setWritable(true));
        }
    }

    private void playsOnAndSaysWhatIsNotSaved() {
        reopen().prepare();
        store.settings().setFullScreen(true);
        Replay replay = sprint(3, 50);
        store.unfinished().begin(replay.journal());
        assertThat(store.finish(replay).join().newBest()).isTrue();
        assertThat(store.settings().fullScreen()).isTrue();
        assertThat(store.records().remembered(GAME).join()).containsEntry("last", "run 3");
        assertThat(problems)
                .map(problem -> problem.substring(0, problem.indexOf(" in " + home.data())))
                .containsExactlyInAnyOrder(
                        "Could not save the settings",
                        "Could not save the run in progress",
                        "Could not save the replay",
                        "Could not save the records");
    }

    private void execute(String statement) throws SQLException {
        try (Sql sql = new Sql(Database.connect(Database.address(home.database().toUri())))) {
            sql.update(statement);
        }
    }
}
