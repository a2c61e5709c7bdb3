package cabinet.host.saves;

import static cabinet.host.saves.Runs.sprint;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.host.records.Standing;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Two Cabinets on one home. */
class SharedHomeTest extends StoreFixture {
    @Test
    void runsFinishedAtTheSameMomentsAreAllKeptOnce() {
        OpenHome other = another();
        List<CompletableFuture<Standing>> saves = new ArrayList<>();
        for (int run = 1; run <= 20; run++) {
            saves.add((run % 2 == 0 ? store : other).finish(sprint(run, run)));
        }
        saves.forEach(CompletableFuture::join);
        other.close();
        List<Long> all = LongStream.rangeClosed(1, 20).boxed().toList();
        assertThat(scores()).isEqualTo(all);
        reopen();
        assertThat(scores()).isEqualTo(all);
        assertThat(problems).isEmpty();
    }

    @Test
    void aBestSetInOneIsTheOneToBeatInTheOther() {
        store.finish(sprint(1, 300)).join();
        another().finish(sprint(2, 100)).join();
        assertThat(store.finish(sprint(3, 200)).join().previousBest()).hasValue(100);
    }

    @Test
    void bothFindingTheDatabaseDamagedLoseNeitherItNorARun() throws IOException {
        store.finish(sprint(1, 100)).join();
        reopen();
        String damaged = "not a database".repeat(100);
        Files.writeString(home.database(), damaged);
        OpenHome other = another();
        CompletableFuture.allOf(store.finish(sprint(2, 200)), other.finish(sprint(3, 300)))
                .join();
        other.close();
        reopen();
        assertThat(scores()).containsExactly(100L, 200L, 300L);
        assertThat(filesIn(home.data()))
                .filteredOn(file -> file.getFileName().toString().startsWith("records-damaged"))
                .singleElement()
                .satisfies(file -> assertThat(file).hasContent(damaged));
    }
}
