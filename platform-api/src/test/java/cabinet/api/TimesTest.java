package cabinet.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimesTest {
    @ParameterizedTest
    @CsvSource({
        "-5,0:00.000",
        "7,0:00.007",
        "48217,0:48.217",
        "60000,1:00.000",
        "3599999,59:59.999",
        "3600000,1:00:00.000",
        "90168217,25:02:48.217"
    })
    void formats(long millis, String expected) {
        assertThat(Times.format(millis)).isEqualTo(expected);
    }
}
