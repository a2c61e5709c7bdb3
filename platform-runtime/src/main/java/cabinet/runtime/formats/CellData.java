package cabinet.runtime.formats;

import static cabinet.runtime.formats.Faults.fault;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the cells of a layer or a chunk: Tiled's global tile ids, with the flips in their top bits. */
final class CellData {
    private CellData() {}

    /** Decodes a text as its "data" element says. No more is unpacked than the cells that are expected. */
    static int[] decode(Element data, CharSequence text, int count) {
        String encoding = data.text("encoding", "csv");
        return switch (encoding) {
            case "csv" -> csv(text, count);
            case "base64" -> base64(text, data.text("compression", ""), count);
            default -> throw Faults.unsupported("the encoding \"" + encoding + "\"");
        };
    }

    private static int[] csv(CharSequence text, int count) {
        int[] cells = new int[count];
        int found = 0;
        long value = -1;
        for (int i = 0; i <= text.length(); i++) {
            char next = i < text.length() ? text.charAt(i) : ',';
            if (next >= '0' && next <= '9' && Math.max(0, value) * 10 + (next - '0') <= 0xFFFF_FFFFL) {
                value = Math.max(0, value) * 10 + (next - '0');
            } else if (next != ',' && !Character.isWhitespace(next)) {
                throw fault("cell %,d is not a tile's number", found + 1);
            } else if (value >= 0) {
                if (found == count) {
                    throw wrongCount("more", count);
                }
                cells[found++] = (int) value;
                value = -1;
            }
        }
        if (found < count) {
            throw wrongCount("fewer", count);
        }
        return cells;
    }

    private static int[] base64(CharSequence text, String compression, int count) {
        try (InputStream in = unpacking(new ByteArrayInputStream(bytes(text)), compression)) {
            byte[] bytes = in.readNBytes(count * Integer.BYTES);
            if (bytes.length < count * Integer.BYTES) {
                throw wrongCount("fewer", count);
            } else if (in.read() >= 0) {
                throw wrongCount("more", count);
            }
            int[] cells = new int[count];
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(cells);
            return cells;
        } catch (IOException e) {
            throw fault(
                    "its %s data is damaged: %s",
                    compression, Objects.requireNonNullElse(e.getMessage(), "it is cut short"));
        }
    }

    private static byte[] bytes(CharSequence text) {
        try {
            return Base64.getMimeDecoder().decode(text.toString());
        } catch (IllegalArgumentException e) {
            throw fault("its Base64 is damaged");
        }
    }

    private static InputStream unpacking(InputStream packed, String compression) throws IOException {
        return switch (compression) {
            case "" -> packed;
            case "zlib" -> new InflaterInputStream(packed);
            case "gzip" -> new GZIPInputStream(packed);
            case "zstd" -> Zstandard.open(packed);
            default -> throw Faults.unsupported("the compression \"" + compression + "\"");
        };
    }

    private static IllegalArgumentException wrongCount(String comparison, int count) {
        return fault("it has %s cells than the %,d that its size says", comparison, count);
    }

    /** Apart from the rest, so that only a map that needs the library loads it. */
    private static final class Zstandard extends FilterInputStream {
        private Zstandard(InputStream packed) {
            super(new ZstdInputStream(packed));
        }

        static InputStream open(InputStream packed) {
            return new Zstandard(packed);
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 1 ? -1 : one[0] & 0xFF;
        }

        /** The library reports damage with unchecked exceptions of several kinds. */
        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            try {
                return in.read(bytes, offset, length);
            } catch (RuntimeException e) {
                throw new IOException(e.getMessage(), e);
            }
        }
    }
}
