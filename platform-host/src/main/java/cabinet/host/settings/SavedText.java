package cabinet.host.settings;

import static cabinet.runtime.text.Messages.message;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.host.files.ExplainedException;
import cabinet.runtime.text.DecodedText;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * A text file, with the way that it was saved, so that it can be written back the same way.
 *
 * @param text with line feeds alone
 * @param mark the byte order mark that came before it, if any
 */
record SavedText(String text, Charset charset, byte[] mark, String lineEnd) {
    static final int MOST_BYTES = 1 << 20;

    static SavedText fresh(String text) {
        return new SavedText(text, UTF_8, new byte[0], System.lineSeparator());
    }

    static SavedText read(Path file) throws IOException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        }
        if (bytes.length > MOST_BYTES) {
            throw new ExplainedException(message("settings.too_large"));
        } else if (Arrays.equals(bytes, new byte[bytes.length])) {
            // A power cut can leave a file full of zeros.
            return fresh("");
        }
        DecodedText decoded = DecodedText.of(new ByteArrayInputStream(bytes));
        String text = decoded.read();
        Charset charset = decoded.charset();
        if (Bytes.indexOf(bytes, text.getBytes(charset)) < 0) {
            // Saving must give back a comment in an older encoding, and Latin-1 gives back any byte.
            charset = ISO_8859_1;
            text = new String(bytes, charset);
        }
        if (text.indexOf(0) >= 0) {
            throw new ExplainedException(message("settings.not_text"));
        }
        byte[] mark = Arrays.copyOf(bytes, bytes.length - text.getBytes(charset).length);
        String lineEnd = text.contains("\r\n") ? "\r\n" : text.contains("\r") ? "\r" : "\n";
        return new SavedText(text.replace("\r\n", "\n").replace('\r', '\n'), charset, mark, lineEnd);
    }

    byte[] encode(String newText) {
        return Bytes.concat(mark, newText.replace("\n", lineEnd).getBytes(charset));
    }
}
