package cabinet.host.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.runtime.text.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * A text file, with the way that it was saved, so that it can be written back the same way.
 *
 * @param text with line feeds alone, and without a byte order mark
 */
record SavedText(String text, Charset charset, boolean marked, String lineEnd) {
    static final int MOST_BYTES = 1 << 20;

    private static final String MARK = "\uFEFF";

    static SavedText fresh(String text) {
        return new SavedText(text, UTF_8, false, System.lineSeparator());
    }

    static SavedText read(Path file) throws IOException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        }
        if (bytes.length > MOST_BYTES) {
            throw new IOException("it is larger than the limit of 1 MB");
        }
        Charset charset = LineReader.charsetOf(bytes);
        String text = new String(bytes, charset);
        if (!Arrays.equals(text.getBytes(charset), bytes)) {
            // Some older encoding. No setting needs more than ASCII, and this one gives every byte back unchanged.
            charset = StandardCharsets.ISO_8859_1;
            text = new String(bytes, charset);
        }
        if (text.indexOf(0) >= 0 && !text.chars().allMatch(c -> c == 0)) {
            throw new IOException("it is not text in UTF-8 or UTF-16");
        }
        boolean marked = text.startsWith(MARK);
        String lineEnd = text.contains("\r\n") ? "\r\n" : text.contains("\r") ? "\r" : "\n";
        String plain = text.substring(marked ? 1 : 0).replace("\0", "");
        return new SavedText(plain.replace("\r\n", "\n").replace('\r', '\n'), charset, marked, lineEnd);
    }

    byte[] encode(String newText) {
        return ((marked ? MARK : "") + newText.replace("\n", lineEnd)).getBytes(charset);
    }
}
