package cabinet.runtime.journal;

import static java.util.Objects.requireNonNull;

import cabinet.runtime.wire.WireReader;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Walks through a journal's entries. It is valid until the journal next changes. */
public final class Cursor {
    private final WireReader log;
    private @Nullable Entry entry;
    private long tick;
    private int offset;

    /** @param tick that of the entry before the first */
    Cursor(ByteBuffer log, long tick) {
        this.tick = tick;
        this.log = new WireReader(log);
        advance();
    }

    public boolean hasEntry() {
        return entry != null;
    }

    /** The tick of the entry that {@link #take} returns next, or {@link Long#MAX_VALUE} after the last. */
    public long tick() {
        return entry == null ? Long.MAX_VALUE : tick;
    }

    public Entry peek() {
        return requireNonNull(entry);
    }

    public Entry take() {
        Entry taken = peek();
        advance();
        return taken;
    }

    int offset() {
        return offset;
    }

    private void advance() {
        offset = log.position();
        if (log.atEnd()) {
            entry = null;
        } else {
            tick += log.upTo(Integer.MAX_VALUE);
            entry = Entry.read(log);
        }
    }
}
