package cabinet.runtime.assets;

import cabinet.runtime.text.DecodedText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Decodes text so that a game sees the same characters whichever editor or system saved the file. */
public final class TextFile {

    private TextFile() {}

    /** Returns the text without its byte order mark, and with every line end as {@code \n}. */
    public static String decode(byte[] bytes) throws IOException {
        DecodedText text = DecodedText.of(new ByteArrayInputStream(bytes));
        // Games are promised UTF-8 unless a mark says otherwise, and a failure in place of wrong characters.
        Charset charset = text.markBytes() > 0 ? text.charset() : StandardCharsets.UTF_8;
        ByteBuffer input = ByteBuffer.wrap(bytes).position(text.markBytes());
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
