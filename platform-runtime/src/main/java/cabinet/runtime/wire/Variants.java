package cabinet.runtime.wire;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The bytes of a sealed type: the position of its variant in this table, then what that variant writes. */
public final class Variants<T> {
    private final List<Class<? extends T>> types = new ArrayList<>();
    private final List<BiConsumer<T, WireWriter>> writers = new ArrayList<>();
    private final List<Function<WireReader, ? extends T>> readers = new ArrayList<>();

    public <V extends T> Variants<T> with(
            Class<V> type, BiConsumer<V, WireWriter> write, Function<WireReader, V> read) {
        types.add(type);
        writers.add((value, out) -> write.accept(type.cast(value), out));
        readers.add(read);
        return this;
    }

    public void write(T value, WireWriter out) {
        int tag = types.indexOf(requireNonNull(value).getClass());
        out.unsigned(tag);
        writers.get(tag).accept(value, out);
    }

    public T read(WireReader in) {
        return readers.get(in.upTo(readers.size() - 1)).apply(in);
    }
}
