package cabinet.runtime.journal;

import java.util.Map;
import java.util.TreeMap;

/** What earlier runs have left for a run to find: what the game remembers, and what its slot holds. */
public record Kept(Map<String, String> remembered, Map<String, String> saved) {
    public static final Kept NOTHING = new Kept(Map.of(), Map.of());

    public static Kept in(Header header) {
        return new Kept(header.remembered(), header.saved());
    }

    /** The same set-up, finding this. */
    public Header givenTo(Header header) {
        return header.remembering(remembered).inSlot(header.slot(), saved);
    }

    /** @param changes in which an empty value forgets its key */
    public Kept remembering(Map<String, String> changes) {
        Map<String, String> values = new TreeMap<>(remembered);
        values.putAll(changes);
        values.values().removeIf(String::isEmpty);
        return new Kept(values, saved);
    }

    public Kept saving(Map<String, String> slot) {
        return new Kept(remembered, slot);
    }
}
