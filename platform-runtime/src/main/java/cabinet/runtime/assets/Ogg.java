package cabinet.runtime.assets;

import static org.lwjgl.stb.STBVorbis.*;

import cabinet.runtime.text.PlainText;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.lwjgl.stb.STBVorbisComment;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryStack;

/** An Ogg Vorbis file, decoded piece by piece with stb_vorbis. Surround is mixed down to stereo. */
final class Ogg {
    private static final Cleaner CLEANER = Cleaner.create();
    private static final int MOST_DECODED_BYTES = 256 << 20;
    private static final int PAGE_HEADER = 27;
    private static final int LAST_PAGE = 4;

    /** The decoder reads it for as long as it lives. */
    private final ByteBuffer file;

    private final long decoder;
    private final int sampleRate;
    private final int channels;
    private final int length;
    private long place;

    Ogg(byte[] bytes) throws IOException {
        checkPages(bytes);
        file = ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();
        int[] error = {0};
        long opened = stb_vorbis_open_memory(file, error, null);
        if (opened == 0) {
            throw new IOException("the Ogg file is damaged, or holds no Vorbis sound (error " + error[0] + ")");
        }
        decoder = opened;
        CLEANER.register(this, () -> stb_vorbis_close(opened));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            STBVorbisInfo info = stb_vorbis_get_info(decoder, STBVorbisInfo.malloc(stack));
            sampleRate = info.sample_rate();
            channels = Math.min(2, info.channels());
        }
        length = stb_vorbis_stream_length_in_samples(decoder);
        if (length <= 0 || sampleRate < Track.LOWEST_RATE || sampleRate > Track.HIGHEST_RATE) {
            throw new IOException("the Ogg file has " + Integer.toUnsignedString(length) + " samples at " + sampleRate
                    + " Hz; it needs from 1 to 2,147,483,647, at 1,000 to 384,000 Hz");
        }
    }

    static boolean isOgg(byte[] bytes) {
        return has(bytes, 0, "OggS");
    }

    /** The decoder would take a cut file, or the first of several joined ones, for the whole piece. */
    private static void checkPages(byte[] bytes) throws IOException {
        if (!isOgg(bytes)) {
            throw new IOException("it is not an Ogg Vorbis file");
        } else if (has(bytes, PAGE_HEADER + 1, "OpusHead")) {
            throw new IOException("it holds Opus sound; export it as Ogg Vorbis");
        }
        int at = 0;
        for (boolean last = false; !last; ) {
            int table = at + PAGE_HEADER;
            if (table > bytes.length || !has(bytes, at, "OggS")) {
                throw damagedAt(at);
            }
            last = (bytes[at + 5] & LAST_PAGE) != 0;
            int segments = bytes[table - 1] & 0xFF;
            at = table + segments;
            for (int i = table; i < Math.min(table + segments, bytes.length); i++) {
                at += bytes[i] & 0xFF;
            }
            if (at > bytes.length) {
                throw damagedAt(bytes.length);
            }
        }
        if (has(bytes, at, "OggS")) {
            throw new IOException("the Ogg file holds several streams; export it as one");
        }
    }

    private static IOException damagedAt(int offset) {
        return new IOException("the Ogg file is damaged or cut short at byte " + offset);
    }

    private static boolean has(byte[] bytes, int at, String text) {
        return at + text.length() <= bytes.length
                && new String(bytes, at, text.length(), StandardCharsets.ISO_8859_1).equals(text);
    }

    /** The piece, looping as its tags say. */
    synchronized Track track(int id) throws IOException {
        Track whole = new Track(id, sampleRate, length, 0, length);
        try {
            Map<String, Long> tags = loopTags();
            long start = tags.getOrDefault("LOOPSTART", 0L);
            long span = tags.getOrDefault("LOOPLENGTH", 0L);
            long end = span > 0 ? start + span : tags.getOrDefault("LOOPEND", 0L);
            return whole.between(start, end > 0 ? end : length);
        } catch (IllegalArgumentException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private Map<String, Long> loopTags() throws IOException {
        Map<String, Long> tags = new HashMap<>();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            STBVorbisComment comments = stb_vorbis_get_comment(decoder, STBVorbisComment.malloc(stack));
            for (int i = 0; i < comments.comment_list_length(); i++) {
                String[] sides = comments.comment_list().getStringUTF8(i).split("=", 2);
                String name = sides[0].replaceAll("[_ -]", "").toUpperCase(Locale.ROOT);
                if (sides.length == 2 && name.matches("LOOP(START|LENGTH|END)") && !sides[1].isBlank()) {
                    if (!sides[1].strip().matches("[0-9]{1,15}")) {
                        throw new IOException("its tag " + name + " must be a whole number of samples, not '"
                                + PlainText.line(sides[1], 40) + "'");
                    }
                    tags.put(name, Long.valueOf(sides[1].strip()));
                }
            }
        }
        return tags;
    }

    Samples whole(int id) throws IOException {
        if ((long) length * channels * Short.BYTES > MOST_DECODED_BYTES) {
            throw new IOException("decoded, it is larger than the limit of 256 MB for a sound; load it as music");
        }
        return new Samples(id, sampleRate, channels, read(0, length));
    }

    /** The frames that follow once a track has played so many, round its loop or into the silence after its end. */
    Samples decode(Track track, long played, int frames) {
        ShortBuffer pcm = ShortBuffer.allocate(frames * channels);
        for (long next = played;
                pcm.hasRemaining() && !track.isOverAfter(next);
                next = played + pcm.position() / channels) {
            long from = track.placeAfter(next);
            pcm.put(read(from, (int)
                    Math.min(pcm.remaining() / channels, (track.loopEnd() == 0 ? length : track.loopEnd()) - from)));
        }
        return new Samples(0, sampleRate, channels, pcm.array());
    }

    /** What cannot be decoded is silent, as sound must never end a run. */
    private synchronized short[] read(long from, int frames) {
        short[] pcm = new short[frames * channels];
        try {
            boolean found = from == place || stb_vorbis_seek(decoder, (int) from);
            place = found ? from + stb_vorbis_get_samples_short_interleaved(decoder, channels, pcm) : -1;
            return pcm;
        } finally {
            Reference.reachabilityFence(file);
        }
    }
}
