package cabinet.host.saves;

import cabinet.runtime.wire.MalformedException;
import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a run last crashed, and the tick to which it was cut back. */
record CrashNote(long crashTick, long resumeTick) {
    private static final int MARGIN_SECONDS = 2;

    /** Two seconds short; but a crash that comes again at about the same place goes twice as far back each time. */
    static CrashNote after(long tick, long keptTicks, int tickRate, @Nullable CrashNote earlier) {
        long margin = (long) MARGIN_SECONDS * tickRate;
        if (earlier == null || tick > earlier.crashTick + margin) {
            return new CrashNote(tick, Math.max(tick - margin, keptTicks));
        }
        long further = Math.min(tick - margin, 2 * earlier.resumeTick - earlier.crashTick);
        return new CrashNote(earlier.crashTick, further > 0 ? further : keptTicks);
    }

    static @Nullable CrashNote read(Path file) {
        try {
            WireReader in = new WireReader(Files.readAllBytes(file));
            return new CrashNote(in.upTo(Integer.MAX_VALUE), in.upTo(Integer.MAX_VALUE));
        } catch (IOException | MalformedException none) {
            return null;
        }
    }

    byte[] bytes() {
        WireWriter out = new WireWriter();
        out.unsigned(crashTick);
        out.unsigned(resumeTick);
        return out.copyFrom(0);
    }
}
