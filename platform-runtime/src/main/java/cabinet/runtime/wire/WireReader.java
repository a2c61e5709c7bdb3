package cabinet.runtime.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.runtime.text.Ids;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Reads what {@link WireWriter} wrote, trusting none of it: anything amiss is a {@link MalformedException}. */
public final class WireReader {
    /** Bounds the objects that a few bytes can ask for. */
    private static final int MOST_ITEMS = 1 << 20;

    private final ByteBuffer bytes;

    public WireReader(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    public WireReader(byte[] bytes) {
        this(ByteBuffer.wrap(bytes));
    }

    public int position() {
        return bytes.position();
    }

    public boolean atEnd() {
        return !bytes.hasRemaining();
    }

    /** Reads a length, and returns the position at which that many bytes end. */
    public int endOfBlock() {
        return count(1) + bytes.position();
    }

    /** Passes over what is left of a block. */
    public void skipTo(int end) {
        if (end < bytes.position()) {
            throw new MalformedException("a part is longer than it says");
        }
        bytes.position(end);
    }

    public int unsignedByte() {
        need(1);
        return bytes.get() & 0xFF;
    }

    public boolean flag() {
        return upTo(1) == 1;
    }

    public long unsigned() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = unsignedByte();
            value |= (long) (next & 0x7F) << shift;
            if (next < 0x80) {
                return value;
            }
        }
        throw new MalformedException("a number is too long");
    }

    public int upTo(int max) {
        return between(0, max);
    }

    public int between(int min, int max) {
        return (int) within(unsigned(), min, max);
    }

    static long within(long value, long min, long max) {
        if (value < min || value > max) {
            throw new MalformedException("the number " + value + " is outside " + min + " to " + max);
        }
        return value;
    }

    public long signed() {
        long value = unsigned();
        return value >>> 1 ^ -(value & 1);
    }

    public int fixedInt() {
        need(Integer.BYTES);
        return bytes.getInt();
    }

    public double decimal() {
        return Double.longBitsToDouble(signed());
    }

    public <E> E constant(Class<E> type) {
        String name = text();
        for (E constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(name)) {
                return constant;
            }
        }
        throw new MalformedException(
                "it names an unknown " + type.getSimpleName().toLowerCase(Locale.ROOT));
    }

    /** Text that may end up in a file name. */
    public String id() {
        String id = text();
        if (!Ids.isValid(id)) {
            throw new MalformedException("it holds an id that is not " + Ids.RULE);
        }
        return id;
    }

    public String text() {
        return new String(block(), UTF_8);
    }

    public byte[] block() {
        byte[] block = new byte[count(1)];
        bytes.get(block);
        return block;
    }

    public int[] ints() {
        int[] values = new int[count(Integer.BYTES)];
        bytes.asIntBuffer().get(values);
        bytes.position(bytes.position() + values.length * Integer.BYTES);
        return values;
    }

    public short[] shorts() {
        short[] values = new short[count(Short.BYTES)];
        bytes.asShortBuffer().get(values);
        bytes.position(bytes.position() + values.length * Short.BYTES);
        return values;
    }

    public <T> List<T> list(Supplier<T> readItem) {
        int count = upTo(MOST_ITEMS);
        List<T> items = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            items.add(readItem.get());
        }
        return Collections.unmodifiableList(items);
    }

    public Map<String, String> map() {
        return map(this::text, this::text);
    }

    <K, V> Map<K, V> map(Supplier<K> readKey, Supplier<V> readValue) {
        Map<K, V> map = new TreeMap<>();
        for (int left = upTo(MOST_ITEMS); left > 0; left--) {
            map.put(readKey.get(), readValue.get());
        }
        return Collections.unmodifiableMap(map);
    }

    private int count(int bytesEach) {
        int count = upTo(Integer.MAX_VALUE);
        need((long) count * bytesEach);
        return count;
    }

    private void need(long count) {
        if (count > bytes.remaining()) {
            throw new MalformedException("it ends too soon");
        }
    }
}
