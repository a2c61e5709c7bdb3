package cabinet.runtime.text;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import com.google.common.io.CharStreams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * The characters of a text that a person saved, without a byte order mark.
 *
 * @param charset the encoding in which it was found to be
 * @param markBytes the length of the mark that was left out, or 0
 */
public record DecodedText(Reader reader, Charset charset, int markBytes) {
    /**
     * Jackson's reader tells UTF-8, UTF-16 and UTF-32 apart by the first four bytes, with or without a mark. Detectors that
     * go by statistics read kilobytes ahead, which would stall a pipe, and misjudge short texts.
     */
    public static DecodedText of(InputStream source) throws IOException {
        // Spaces stand in for the bytes that a short text lacks, or that a pipe does not have yet.
        byte[] start = {' ', ' ', ' ', ' '};
        int count = source.readNBytes(start, 0, 1) + Math.max(0, source.read(start, 1, start.length - 1));
        IOContext context = new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                true);
        Charset charset = Charset.forName(new ByteSourceJsonBootstrapper(context, start, 0, start.length)
                .detectEncoding()
                .getJavaName());
        byte[] mark = "\uFEFF".getBytes(charset);
        int markBytes = Arrays.equals(start, 0, mark.length, mark, 0, mark.length) ? mark.length : 0;
        InputStream bytes =
                new SequenceInputStream(new ByteArrayInputStream(start, markBytes, count - markBytes), source);
        return new DecodedText(new InputStreamReader(bytes, charset), charset, markBytes);
    }

    /** All the rest. */
    public String read() throws IOException {
        return CharStreams.toString(reader);
    }
}
