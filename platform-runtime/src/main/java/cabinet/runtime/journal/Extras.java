package cabinet.runtime.journal;

import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The optional parts that end a header or a seal, so that both can grow. */
final class Extras {
    private static final int MOST = 255;

    private Extras() {}

    static void write(WireWriter out, List<Block> parts) {
        out.list(parts, part -> {
            out.unsignedByte(part.type());
            out.block(part.content());
        });
    }

    /** Returns the content of the parts whose types are among the known letters. Format 1 ends before them. */
    static Map<Character, WireReader> read(WireReader in, String known) {
        Map<Character, WireReader> parts = new HashMap<>();
        for (int left = in.atEnd() ? 0 : in.upTo(MOST); left > 0; left--) {
            char type = (char) in.unsignedByte();
            WireReader content = new WireReader(in.block());
            if (known.indexOf(type) >= 0) {
                parts.put(type, content);
            } else if (!Block.isSkippable(type)) {
                throw new UnknownPartException();
            }
        }
        return parts;
    }
}
