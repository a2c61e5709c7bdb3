package cabinet.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class EaseTest {
    @Test
    void startsFastAndStaysWithinItsEnds() {
        assertThat(DoubleStream.of(-3, 0, 0.5, 1, 9).map(Ease::out)).containsExactly(0.0, 0.0, 0.875, 1.0, 1.0);
    }
}
