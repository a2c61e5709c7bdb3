package cabinet.benchmarks.kills;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class KillSoakTest {
    @Test
    void aFewKillsLoseNothing(@TempDir Path home) throws Exception {
        assertThat(new KillSoak(home).killRepeatedly(5, new Random(1))).isPositive();
    }

    @Test
    void twoProcessesShareOneHome(@TempDir Path home) throws Exception {
        assertThat(new KillSoak(home).playTogether(40)).isEqualTo(80);
    }
}
