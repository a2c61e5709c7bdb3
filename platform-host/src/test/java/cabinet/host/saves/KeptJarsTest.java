package cabinet.host.saves;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.runtime.journal.Journal;
import cabinet.runtime.journal.JournalFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptJarsTest extends StoreFixture {
    private static final String ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

    private Path jar;

    @BeforeEach
    void keepOne(@TempDir Path folder) throws IOException {
        jar = Files.writeString(folder.resolve("game.jar"), "abc");
        store.jars().keep(jar, ABC);
    }

    @Test
    void theCopyOutlivesTheOriginal() throws IOException {
        reopen();
        Files.writeString(jar, "rebuilt");
        assertThat(store.jars().find(ABC).join().orElseThrow()).hasContent("abc");
        assertThat(store.jars().find("../game").join()).isEmpty();
    }

    @Test
    void aJarThatDoesNotMatchItsHashIsNotKept() throws IOException {
        store.jars().keep(jar, "0".repeat(64));
        assertThat(store.jars().find("0".repeat(64)).join()).isEmpty();
        assertThat(problems).singleElement().asString().contains("has changed");
        assertThat(filesIn(home.keptJars())).hasSize(1);
    }

    @Test
    void staysWhileAnotherCabinetARunOrAReplayNeedsIt() {
        store.jars().find(ABC).join();
        assertThat(survivesCleaning()).isTrue();

        Journal journal = new Journal(Runs.header(1, "sprint", 0, ABC));
        store.unfinished().begin(journal);
        reopen();
        assertThat(survivesCleaning()).isTrue();

        store.unfinished().discard(Runs.GAME);
        store.finish(Runs.won(journal, 1, Map.of())).join();
        assertThat(survivesCleaning()).isTrue();

        store.records()
                .delete(store.records().all(Runs.GAME).join().orElseThrow().get(0))
                .join();
        assertThat(survivesCleaning()).isFalse();
        assertThat(problems).isEmpty();
    }

    @Test
    void aFileThatCannotBeReadIsNamedAndKeepsOnlyItsOwnJar() throws IOException {
        reopen();
        Path file = Files.createDirectories(home.replays().resolve("blocks")).resolve("new.cabinet");
        Files.writeString(file, "CABINET\3 " + ABC);
        assertThat(survivesCleaning()).isTrue();
        assertThat(problems).singleElement().asString().contains(file.toString(), "newer");

        Files.write(file, Arrays.copyOf(JournalFile.sealed(Runs.sprint(1, 1)), 40));
        Files.writeString(
                Files.createDirectories(home.unfinishedRuns().resolve("blocks")).resolve("cut.run"), "CAB");
        assertThat(survivesCleaning()).isFalse();
        assertThat(problems).last().asString().contains(file.toString(), "damaged");
        assertThat(file).exists();
    }

    private boolean survivesCleaning() {
        try (OpenHome cleaner = another()) {
            cleaner.prepare();
        }
        return Files.exists(home.keptJars().resolve(ABC + ".jar"));
    }
}
