package cabinet.runtime.text;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import com.google.common.io.CharStreams;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;

/**
 * The characters of a text that a person saved, without a byte order mark.
 *
 * @param charset the encoding in which it was found to be
 */
public record DecodedText(Reader reader, Charset charset) {
    /**
     * Jackson's reader tells UTF-8, UTF-16 and UTF-32 apart by the first four bytes, with or without a mark. Detectors that
     * go by statistics read kilobytes ahead, which would stall a pipe, and misjudge short texts.
     */
    public static DecodedText of(InputStream bytes) throws IOException {
        IOContext context = new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                true);
        ByteSourceJsonBootstrapper source = new ByteSourceJsonBootstrapper(context, bytes);
        Charset charset = Charset.forName(source.detectEncoding().getJavaName());
        return new DecodedText(source.constructReader(), charset);
    }

    /** All the rest. */
    public String read() throws IOException {
        return CharStreams.toString(reader);
    }
}
