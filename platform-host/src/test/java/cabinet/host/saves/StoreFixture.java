package cabinet.host.saves;

import cabinet.host.files.Disk;
import cabinet.host.files.Home;
import cabinet.host.records.RunRecord;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A scratch home, and stores on it that are closed after each test. */
public abstract class StoreFixture {
    protected final List<String> problems = new CopyOnWriteArrayList<>();
    private final List<OpenHome> stores = new ArrayList<>();

    /** Writes to the files that it accepts stop halfway, as on a full disk. */
    protected volatile Predicate<Path> full = file -> false;

    protected final Disk disk = new FillingDisk();
    protected Home home;
    protected OpenHome store;

    @BeforeEach
    protected void openHome(@TempDir Path folder) {
        home = Home.under(folder.resolve("Zoë's 大 home? 100%#"));
        store = another();
    }

    @AfterEach
    protected void closeStores() {
        stores.forEach(OpenHome::close);
    }

    protected OpenHome another() {
        stores.add(new OpenHome(new StoreModule(disk).createInjector(home, problems::add)));
        return stores.get(stores.size() - 1);
    }

    protected OpenHome reopen() {
        store.close();
        store = another();
        return store;
    }

    protected void rebuild() throws IOException {
        reopen();
        Files.delete(home.database());
    }

    protected List<Long> scores() {
        return store.records().all(Runs.GAME).join().orElseThrow().stream()
                .map(RunRecord::score)
                .toList();
    }

    protected List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private final class FillingDisk extends Disk {
        @Override
        protected OutputStream stream(FileChannel channel, Path file) {
            return new FilterOutputStream(super.stream(channel, file)) {
                @Override
                public void write(byte[] bytes, int offset, int length) throws IOException {
                    boolean fits = !full.test(file);
                    out.write(bytes, offset, fits ? length : length / 2);
                    if (!fits) {
                        throw new IOException("No space left on device");
                    }
                }
            };
        }
    }
}
