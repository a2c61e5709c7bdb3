package cabinet.runtime.assets;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/**
 * Decodes uncompressed WAV files, with whole or floating samples, into 16 bits. Surround is mixed down to mono.
 * Java's AudioSystem refuses files that games may hold: floating or extensible ones with a tag of odd length, ambisonic
 * ones, and those whose samples come before their format.
 */
final class Wav {
    private static final int WHOLE = 1;
    private static final int FLOATING = 3;
    private static final int EXTENSIBLE = 0xFFFE;
    private static final int HIGHEST_RATE = 384_000;

    private Wav() {}

    static Samples decode(int id, byte[] bytes) throws IOException {
        if (bytes.length < 12 || !tag(bytes, 0).equals("RIFF") || !tag(bytes, 8).equals("WAVE")) {
            throw new IOException("it is not a WAV file or an Ogg Vorbis file");
        }
        ByteBuffer format = chunk(bytes, "fmt ");
        if (format.remaining() < 16) {
            throw new IOException("the WAV file is damaged: its format is cut short");
        }
        int encoding =
                format.getChar(0) == EXTENSIBLE && format.remaining() >= 26 ? format.getChar(24) : format.getChar(0);
        int channels = format.getChar(2);
        int rate = format.getInt(4);
        int sampleBytes = (format.getChar(14) + 7) / 8;
        boolean known = encoding == WHOLE
                ? sampleBytes >= 1 && sampleBytes <= 4
                : encoding == FLOATING && (sampleBytes == 4 || sampleBytes == 8);
        if (!known) {
            throw new IOException("the WAV file is compressed or unusual (encoding " + encoding + ", "
                    + (int) format.getChar(14) + " bits); save it as 16-bit PCM");
        }
        if (channels == 0 || rate < 1 || rate > HIGHEST_RATE) {
            throw new IOException("the WAV file has " + channels + " channels at " + rate
                    + " Hz; it needs at least one, at up to " + HIGHEST_RATE + " Hz");
        }
        ByteBuffer data = chunk(bytes, "data");
        int kept = channels == 2 ? 2 : 1;
        int mixed = channels / kept;
        short[] pcm = new short[data.remaining() / (channels * sampleBytes) * kept];
        for (int i = 0; i < pcm.length; i++) {
            long sum = 0;
            for (int channel = 0; channel < mixed; channel++) {
                sum += next(data, encoding, sampleBytes);
            }
            pcm[i] = (short) (sum / mixed);
        }
        return new Samples(id, rate, kept, pcm);
    }

    private static ByteBuffer chunk(byte[] bytes, String name) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        for (long at = 12; at + 8 <= bytes.length; ) {
            int start = (int) at + 8;
            long length = Integer.toUnsignedLong(file.getInt(start - 4));
            if (tag(bytes, start - 8).equals(name)) {
                // A recorder that writes to a pipe cannot go back, and leaves a length of 0 or about 2 or 4 GB.
                boolean unknown = length == 0 || length >= 0x7FFF_0000L;
                if (!unknown && length > bytes.length - start) {
                    throw new IOException("the WAV file is damaged: it is cut short");
                }
                return file.slice(start, unknown ? bytes.length - start : (int) length)
                        .order(ByteOrder.LITTLE_ENDIAN);
            }
            at = start + length + length % 2;
        }
        throw new IOException("the WAV file is damaged: it has no \"" + name.strip() + "\" chunk");
    }

    private static int next(ByteBuffer data, int encoding, int sampleBytes) {
        if (encoding == FLOATING) {
            double level = sampleBytes == 4 ? data.getFloat() : data.getDouble();
            return (int) Math.round(Math.max(-1, Math.min(1, level)) * Short.MAX_VALUE);
        }
        if (sampleBytes == 1) {
            return ((data.get() & 0xFF) - 128) << 8;
        }
        return data.position(data.position() + sampleBytes - 2).getShort();
    }

    private static String tag(byte[] bytes, int at) {
        return new String(bytes, at, 4, StandardCharsets.ISO_8859_1);
    }
}
