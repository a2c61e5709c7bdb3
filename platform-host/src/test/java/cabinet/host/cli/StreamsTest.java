package cabinet.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StreamsTest {
    @ParameterizedTest
    @CsvSource({
        "os.name=Windows native.encoding=Cp1252, false, UTF-8",
        "os.name=Windows native.encoding=Cp1252 sun.stdout.encoding=cp850, false, cp850",
        "os.name=Windows native.encoding=Cp1252 sun.stderr.encoding=cp850, false, UTF-8",
        "os.name=Windows native.encoding=Cp1252 sun.stdout.encoding=cp65001, false, UTF-8",
        "os.name=Windows native.encoding=Cp1252 stdout.encoding=Cp1252, false, UTF-8",
        "os.name=Windows native.encoding=Cp1252 stdout.encoding=cp850, false, cp850",
        "os.name=Windows native.encoding=MS932 stdout.encoding=MS932, true, MS932",
        "os.name=Linux sun.stdout.encoding=US-ASCII, true, UTF-8"
    })
    void onlyAWindowsConsoleGetsItsOwnCharset(String properties, boolean atConsole, Charset expected)
            throws IOException {
        Properties system = new Properties();
        system.load(new StringReader(properties.replace(' ', '\n')));
        assertThat(Streams.charsetOf("stdout", system, () -> atConsole)).isEqualTo(expected);
    }
}
