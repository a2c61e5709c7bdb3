package cabinet.host.author.check;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.host.saves.Runs;
import java.util.List;
import org.junit.jupiter.api.Test;

class RandomPlayTest {
    @Test
    void everySeedSoonTypesAnAnswerThatIsNotEmpty() {
        for (int seed = 0; seed < 100; seed++) {
            List<String> lines = new RandomPlay(Runs.INFO, seed)
                    .make(Runs.SPRINT, 30, false)
                    .script()
                    .lines(15 * 60);

            assertThat(lines).anyMatch(line -> line.matches("type [^\"]+"));
        }
    }
}
