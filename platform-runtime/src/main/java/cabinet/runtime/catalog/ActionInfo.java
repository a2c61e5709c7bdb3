package cabinet.runtime.catalog;

import cabinet.api.Key;
import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;
import java.util.List;

/** @param keys the default keys and pad buttons of each seat, starting with seat 0 */
public record ActionInfo(String id, String label, List<List<Key>> keys) {
    /** Only the keys declared for that very seat; seat 0's pad buttons are not repeated. */
    public List<Key> keys(int seat) {
        return seat < keys.size() ? keys.get(seat) : List.of();
    }

    void write(WireWriter out) {
        out.text(id);
        out.text(label);
        out.list(keys, seat -> out.list(seat, out::constant));
    }

    static ActionInfo read(WireReader in) {
        return new ActionInfo(in.id(), GameInfo.readLine(in), in.list(() -> in.list(() -> in.constant(Key.class))));
    }
}
