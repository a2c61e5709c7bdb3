package cabinet.runtime.catalog;

import cabinet.api.Key;
import cabinet.runtime.wire.Id;
import cabinet.runtime.wire.OneLine;
import java.util.List;
import java.util.function.UnaryOperator;

/** @param keys the default keys and pad buttons of each seat, starting with seat 0 */
public record ActionInfo(@Id String id, @OneLine String label, List<List<Key>> keys) {
    /** Only the keys declared for that very seat; seat 0's pad buttons are not repeated. */
    public List<Key> keys(int seat) {
        return seat < keys.size() ? keys.get(seat) : List.of();
    }

    ActionInfo translated(UnaryOperator<String> text) {
        return new ActionInfo(id, text.apply(label), keys);
    }
}
