package cabinet.host.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FramePacerTest {
    private static final long SECOND = 1_000_000_000L;

    private long now = Long.MAX_VALUE - 3 * SECOND;
    private final FramePacer pacer = new FramePacer(() -> now);

    @ParameterizedTest
    @CsvSource({
        "false, 60, 0, 600",
        "false, 59.95, 0, 600",
        "false, 144, 0, 1440",
        "false, 60, 240, 2400",
        "true, 144, 30, 300",
        "true, 60, 0, 900",
        "true, 59.95, 60, 900"
    })
    void oversleepingDoesNotSlowThePace(boolean vsync, double refreshRate, int cap, int expected) {
        pacer.configure(vsync, refreshRate, cap);
        int frames = 0;
        for (long start = now; now - start < 10 * SECOND; frames++) {
            pacer.beginFrame();
            now += pacer.nanosUntilFrame() + 300_000;
        }
        assertThat(frames).isBetween(expected - 1, expected + 1);
    }

    @Test
    void aStallBringsNoBurst() {
        pacer.beginFrame();
        now += 5 * SECOND;
        assertThat(pacer.nanosUntilFrame()).isZero();
        pacer.beginFrame();
        assertThat(pacer.nanosUntilFrame()).isEqualTo(16_666_667);
    }

    @Test
    void earlyFramesRunUpNoDebt() {
        for (int frame = 0; frame < 100; frame++) {
            pacer.beginFrame();
        }
        assertThat(pacer.nanosUntilFrame()).isEqualTo(16_666_667);
    }
}
