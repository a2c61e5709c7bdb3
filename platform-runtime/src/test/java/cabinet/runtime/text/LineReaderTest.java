package cabinet.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineReaderTest {
    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,false", "UTF-16LE,true", "UTF-16BE,false", "UTF-16BE,true"})
    void aLineIsGivenBeforeTheNextIsWritten(String charset, boolean marked) throws IOException {
        PipedOutputStream pipe = new PipedOutputStream();
        try (LineReader lines = new LineReader(new PipedInputStream(pipe), "a pipe")) {
            assertTimeoutPreemptively(Duration.ofSeconds(20), () -> {
                pipe.write(((marked ? "\uFEFF" : "") + "print\r").getBytes(charset));
                assertThat(lines.next()).isEqualTo("print");
                pipe.write("\npaste Zoë、大\n".getBytes(charset));
                assertThat(lines.next()).isEqualTo("paste Zoë、大");
                pipe.close();
                assertThat(lines.next()).isNull();
            });
        }
    }

    @ParameterizedTest
    @CsvSource({"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aMarkAloneIsAnEmptyText(String charset) throws IOException {
        try (LineReader lines = new LineReader(new ByteArrayInputStream("\uFEFF".getBytes(charset)), "a file")) {
            assertThat(lines.next()).isNull();
        }
    }

    @Test
    void aFirstLineOfOneCharacterDoesNotWaitForMore() throws IOException {
        try (PipedOutputStream pipe = new PipedOutputStream();
                LineReader lines = new LineReader(new PipedInputStream(pipe), "a pipe")) {
            pipe.write(new byte[] {'1', '\n'});
            assertThat(assertTimeoutPreemptively(Duration.ofSeconds(20), lines::next))
                    .isEqualTo("1");
        }
    }
}
