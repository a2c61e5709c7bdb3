package cabinet.benchmarks.kills;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class KillSoakTest {
    /** The window tests kill a host and a child in play, and the benchmark does all of it at length. */
    @Test
    void aKillAroundTheMigrationOfAFrozenHomeLosesNothing(@TempDir Path folder) {
        assertThatNoException().isThrownBy(() -> new MigrationKills(folder.resolve("migration")).kill(new Random(1)));
    }

    @Test
    void twoProcessesShareOneHome(@TempDir Path home) throws Exception {
        PlayKills play = new PlayKills(home);
        play.playTogether(20);
        assertThat(play.runsRecorded()).isEqualTo(40);
    }
}
