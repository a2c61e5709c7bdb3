package cabinet.runtime.assets;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Decodes text so that a game sees the same characters whichever editor or system saved the file. */
public final class TextFile {
    /** UTF-32 comes first because its little-endian mark begins with that of UTF-16. */
    private static final List<String> MARKED = List.of("UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE", "UTF-8");

    private TextFile() {}

    /** Returns the text without its byte order mark, and with every line end as {@code \n}. */
    public static String decode(byte[] bytes) throws IOException {
        for (String name : MARKED) {
            Charset charset = Charset.forName(name);
            byte[] mark = "\uFEFF".getBytes(charset);
            if (bytes.length >= mark.length && Arrays.equals(bytes, 0, mark.length, mark, 0, mark.length)) {
                return decode(bytes, mark.length, charset);
            }
        }
        return decode(bytes, 0, StandardCharsets.UTF_8);
    }

    private static String decode(byte[] bytes, int from, Charset charset) throws IOException {
        ByteBuffer input = ByteBuffer.wrap(bytes, from, bytes.length - from);
        try {
            return charset.newDecoder()
                    .decode(input)
                    .toString()
                    .replace("\r\n", "\n")
                    .replace('\r', '\n');
        } catch (CharacterCodingException e) {
            throw new IOException("byte " + input.position() + " is not " + charset + "; save the file as UTF-8", e);
        }
    }
}
