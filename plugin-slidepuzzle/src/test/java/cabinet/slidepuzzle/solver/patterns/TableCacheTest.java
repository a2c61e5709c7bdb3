package cabinet.slidepuzzle.solver.patterns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.slidepuzzle.FakeTerminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableCacheTest {
    private static final TablePlan PLAN = TablePlan.small(3, 3);

    @TempDir
    Path folder;

    @Test
    void tablesAreWrittenOnceAndThenRead() throws IOException {
        long[] built = obtain(folder);
        long[] read = new long[built.length];
        assertThat(new TableFile(folder, PLAN).read(read)).isTrue();
        assertThat(read).isEqualTo(built);

        // Building stops at once when cancelled, so only reading can succeed.
        FakeTerminal cancelled = new FakeTerminal(folder);
        cancelled.cancel();
        assertThat(Tables.obtain(PLAN, cancelled).bits).isEqualTo(built);
        Files.delete(folder.resolve(PLAN.fileName()));
        assertThatThrownBy(() -> Tables.obtain(PLAN, cancelled)).isInstanceOf(CancellationException.class);
    }

    @Test
    void aDamagedFileIsRebuilt() throws IOException {
        long[] built = obtain(folder);
        Path file = folder.resolve(PLAN.fileName());
        byte[] whole = Files.readAllBytes(file);
        List<byte[]> damaged = new ArrayList<>(List.of(new byte[whole.length]));
        for (int length : new int[] {0, 1, whole.length / 2, whole.length - 1, whole.length + 8}) {
            damaged.add(Arrays.copyOf(whole, length));
        }
        for (int at : new int[] {0, whole.length / 3, whole.length - 9, whole.length - 8, whole.length - 1}) {
            byte[] flipped = whole.clone();
            flipped[at] ^= 1;
            damaged.add(flipped);
        }
        for (byte[] bytes : damaged) {
            Files.write(file, bytes);
            assertThat(obtain(folder)).isEqualTo(built);
            assertThat(file).hasBinaryContent(whole);
        }
    }

    @Test
    void aFileOfAnotherPlanIsNotTrusted() throws IOException {
        TablePlan other = new TablePlan(3, 3, List.of("bbaaaaaa"), 10);
        Tables.obtain(other, new FakeTerminal(folder));
        long[] built = obtain(folder);
        Path file = folder.resolve(PLAN.fileName());
        byte[] foreign = Files.readAllBytes(folder.resolve(other.fileName()));
        assertThat(file).hasSize(foreign.length);
        Files.write(file, foreign);
        assertThat(obtain(folder)).isEqualTo(built);
    }

    @Test
    void tablesWorkWithNoPlaceToKeepThem() throws IOException {
        Path notAFolder = Files.createFile(folder.resolve("file"));
        assertThat(obtain(notAFolder.resolve("cache"))).isEqualTo(obtain(folder));
    }

    @Test
    void aMissingFolderIsMade() {
        obtain(folder.resolve("a/b"));
        assertThat(folder.resolve("a/b").resolve(PLAN.fileName())).isRegularFile();
    }

    private static long[] obtain(Path cache) {
        return Tables.obtain(PLAN, new FakeTerminal(cache)).bits;
    }
}
