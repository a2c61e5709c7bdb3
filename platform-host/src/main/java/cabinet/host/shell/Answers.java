package cabinet.host.shell;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Lets drawing code ask the store a question each frame: it is put once, and the answer shows when it comes. */
public final class Answers<K, V> {
    private static final int MOST_KEPT = 256;

    private final BiConsumer<K, Consumer<V>> question;
    private final Map<K, V> known = new HashMap<>();
    private final Set<K> asked = new HashSet<>();

    Answers(BiConsumer<K, Consumer<V>> question) {
        this.question = question;
    }

    public Optional<V> get(K key) {
        if (asked.size() > MOST_KEPT) {
            known.clear();
            asked.clear();
        }
        if (asked.add(key)) {
            question.accept(key, answer -> known.put(key, answer));
        }
        return Optional.ofNullable(known.get(key));
    }

    /** Has every question put again. The old answers stand meanwhile, so that nothing flickers. */
    public void expire() {
        known.keySet().retainAll(asked);
        asked.clear();
    }
}
