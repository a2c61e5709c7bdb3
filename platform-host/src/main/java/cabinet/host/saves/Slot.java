package cabinet.host.saves;

import cabinet.runtime.journal.Block;
import cabinet.runtime.journal.Header;
import cabinet.runtime.journal.SavedValues;
import cabinet.runtime.text.PlainText;
import cabinet.runtime.wire.MalformedException;
import cabinet.runtime.wire.WireReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;

/**
 * What a save slot holds.
 *
 * @param savedAt milliseconds since 1970
 * @param startedAt with {@code seed}, tells which run wrote it
 */
public record Slot(Status status, String label, long savedAt, long startedAt, long seed, Map<String, String> values) {
    static final Slot EMPTY = new Slot(Status.EMPTY, "", 0, 0, 0, Map.of());
    static final Slot UNREADABLE = new Slot(Status.UNREADABLE, "", 0, 0, 0, Map.of());

    private static final int VALUES = 'V';
    private static final int MOST_BYTES = 2 << 20;

    public enum Status {
        EMPTY,
        USED,
        UNREADABLE
    }

    /** Whether a run's save would replace nothing but what that run found here, or has written itself. */
    boolean belongsTo(Header run) {
        return status != Status.UNREADABLE
                && (values.equals(run.saved()) || (startedAt == run.startedAt() && seed == run.seed()));
    }

    static Slot read(Path file) {
        try (InputStream bytes = Files.newInputStream(file)) {
            WireReader in =
                    Block.read(new WireReader(bytes.readNBytes(MOST_BYTES))).expect(VALUES);
            return new Slot(
                    Status.USED,
                    PlainText.line(in.text(), SavedValues.LONGEST_LABEL),
                    in.signed(),
                    in.signed(),
                    in.signed(),
                    SavedValues.checked(in.map()));
        } catch (NoSuchFileException none) {
            return EMPTY;
        } catch (IOException | MalformedException e) {
            return UNREADABLE;
        }
    }

    byte[] bytes() {
        return Block.of(VALUES, out -> {
                    out.text(label);
                    out.signed(savedAt);
                    out.signed(startedAt);
                    out.signed(seed);
                    out.map(values);
                })
                .bytes();
    }
}
