package cabinet.runtime.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A growing run of bytes that {@link WireReader} reads back. */
public final class WireWriter {
    private byte[] bytes = new byte[256];
    private int size;

    public int size() {
        return size;
    }

    /** Forgets everything past the first {@code newSize} bytes. */
    public void truncate(int newSize) {
        size = Objects.checkIndex(newSize, size + 1);
    }

    /** The bytes so far, without a copy: valid until the next write. */
    public ByteBuffer view() {
        return ByteBuffer.wrap(bytes, 0, size);
    }

    public byte[] copyFrom(int offset) {
        return Arrays.copyOfRange(bytes, offset, size);
    }

    public void unsignedByte(int value) {
        reserve(1);
        bytes[size++] = (byte) value;
    }

    public void flag(boolean value) {
        unsignedByte(value ? 1 : 0);
    }

    /** Seven bits a byte, lowest first; a set top bit says that more follow. */
    public void unsigned(long value) {
        long rest = value;
        while ((rest & ~0x7FL) != 0) {
            unsignedByte((int) rest | 0x80);
            rest >>>= 7;
        }
        unsignedByte((int) rest);
    }

    /** Zigzag, so that small negative numbers stay short. */
    public void signed(long value) {
        unsigned(value << 1 ^ value >> 63);
    }

    public void fixedInt(int value) {
        reserve(Integer.BYTES);
        ByteBuffer.wrap(bytes).putInt(size, value);
        size += Integer.BYTES;
    }

    public void decimal(double value) {
        signed(Double.doubleToLongBits(value));
    }

    /** By name, so that stored bytes do not depend on the order of an enum's constants. */
    public void constant(Enum<?> value) {
        text(value.name());
    }

    public void text(String value) {
        block(value.getBytes(UTF_8));
    }

    public void block(byte[] value) {
        unsigned(value.length);
        raw(value);
    }

    /** Makes a block of all that has been written from an offset on. */
    public void blockFrom(int offset) {
        byte[] content = copyFrom(offset);
        truncate(offset);
        block(content);
    }

    public void raw(byte[] value) {
        reserve(value.length);
        System.arraycopy(value, 0, bytes, size, value.length);
        size += value.length;
    }

    public void ints(int[] values) {
        unsigned(values.length);
        claim(values.length * Integer.BYTES).asIntBuffer().put(values);
    }

    public void shorts(short[] values) {
        unsigned(values.length);
        claim(values.length * Short.BYTES).asShortBuffer().put(values);
    }

    public <T> void list(Collection<T> items, Consumer<T> writeItem) {
        unsigned(items.size());
        items.forEach(writeItem);
    }

    /** Sorted by key, so that equal maps give equal bytes. */
    public void map(Map<String, String> map) {
        list(new TreeMap<>(map).entrySet(), entry -> {
            text(entry.getKey());
            text(entry.getValue());
        });
    }

    private ByteBuffer claim(int count) {
        reserve(count);
        size += count;
        return ByteBuffer.wrap(bytes, size - count, count);
    }

    private void reserve(int count) {
        if (count > bytes.length - size) {
            bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, count), size + size / 2));
        }
    }
}
