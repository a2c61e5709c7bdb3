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
    void aKillOfEachKindLosesNothing(@TempDir Path folder) throws Exception {
        assertThat(KillSoak.run(7, new Random(1), folder).keySet())
                .anyMatch(kind -> kind.contains("child"))
                .anyMatch(kind -> kind.contains("migration"));
    }

    @Test
    void twoProcessesShareOneHome(@TempDir Path home) throws Exception {
        PlayKills play = new PlayKills(home);
        play.playTogether(20);
        assertThat(play.runsRecorded()).isEqualTo(40);
    }
}
