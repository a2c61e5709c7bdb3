package cabinet.slidepuzzle.solver.patterns;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * Keeps tables between launches. A checksum at the end covers the format, the name and every word, so a file that is
 * damaged, half written, or being written by another process is simply not used.
 */
final class TableFile {
    private static final String FORMAT = "one bit a position, version 1, ";
    private static final int BUFFER_WORDS = 1 << 15;

    private final Path path;
    private final String name;

    TableFile(Path folder, TablePlan plan) {
        name = plan.fileName();
        path = folder.resolve(name);
    }

    boolean exists() {
        return Files.isRegularFile(path);
    }

    /** Fills the array and returns true, or leaves it all zero. */
    boolean read(long[] words) {
        try (FileChannel file = FileChannel.open(path)) {
            if (file.size() != (words.length + 1L) * Long.BYTES) {
                return false;
            }
            CRC32C checksum = startChecksum();
            ByteBuffer buffer = ByteBuffer.allocate(BUFFER_WORDS * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            for (int start = 0; start < words.length; start += BUFFER_WORDS) {
                int count = Math.min(BUFFER_WORDS, words.length - start);
                fill(file, buffer, count).asLongBuffer().get(words, start, count);
                checksum.update(buffer);
            }
            if (fill(file, buffer, 1).getLong() != checksum.getValue()) {
                throw new IOException("Wrong checksum");
            }
            return true;
        } catch (IOException unusable) {
            Arrays.fill(words, 0);
            return false;
        }
    }

    /** Returns whether the tables were kept. Without a place for them, they are built again at the next launch. */
    boolean write(long[] words) {
        try {
            Files.createDirectories(path.resolveSibling(""));
            try (OutputStream file = Files.newOutputStream(path)) {
                CRC32C checksum = startChecksum();
                byte[] bytes = new byte[BUFFER_WORDS * Long.BYTES];
                ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
                for (int start = 0; start < words.length; start += BUFFER_WORDS) {
                    int count = Math.min(BUFFER_WORDS, words.length - start);
                    buffer.asLongBuffer().put(words, start, count);
                    checksum.update(bytes, 0, count * Long.BYTES);
                    file.write(bytes, 0, count * Long.BYTES);
                }
                buffer.putLong(0, checksum.getValue());
                file.write(bytes, 0, Long.BYTES);
            }
            return true;
        } catch (IOException unwritable) {
            return false;
        }
    }

    private CRC32C startChecksum() {
        CRC32C checksum = new CRC32C();
        checksum.update((FORMAT + name).getBytes(UTF_8));
        return checksum;
    }

    private static ByteBuffer fill(FileChannel file, ByteBuffer buffer, int words) throws IOException {
        buffer.clear().limit(words * Long.BYTES);
        while (buffer.hasRemaining()) {
            if (file.read(buffer) < 0) {
                throw new EOFException();
            }
        }
        return buffer.flip();
    }
}
