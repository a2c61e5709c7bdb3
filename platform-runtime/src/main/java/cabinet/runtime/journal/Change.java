package cabinet.runtime.journal;

import cabinet.runtime.wire.OwnFormat;
import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;

/**
 * What turns one version of a journal into a later one: keep the first bytes of its log and add others. Copies in
 * another process and on disk are kept up to date with these.
 */
public record Change(int keptBytes, byte[] added, long ticks, boolean assisted) implements OwnFormat {
    @Override
    public void write(WireWriter out) {
        out.unsigned(keptBytes);
        out.block(added);
        out.unsigned(ticks);
        out.flag(assisted);
    }

    public static Change read(WireReader in) {
        return new Change(in.upTo(Journal.MOST_BYTES), in.block(), in.upTo(Integer.MAX_VALUE), in.flag());
    }
}
