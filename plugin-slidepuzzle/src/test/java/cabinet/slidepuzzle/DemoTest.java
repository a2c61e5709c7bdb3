package cabinet.slidepuzzle;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.runtime.catalog.Declarations;
import cabinet.runtime.journal.JournalFile;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.journal.ReplayException;
import cabinet.runtime.run.CallTracker;
import cabinet.runtime.run.LoadedGame;
import cabinet.runtime.run.Run;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class DemoTest {
    @Test
    void theLaunchersDemoVerifiesAndEndsAtPar() throws IOException, ReplayException {
        Declarations catalog = new Declarations();
        new SlidePuzzlePlugin().describe(catalog);
        Replay demo;
        try (InputStream file = SlidePuzzlePlugin.class.getResourceAsStream("/demo.replay")) {
            demo = JournalFile.readSealed(file.readAllBytes());
        }
        try (Run run = new Run(
                new LoadedGame(catalog.games().get(0), Puzzles.CACHE, new CallTracker()), demo.journal(), true)) {
            run.seek(demo.seal().ticks());
            assertThat(run.divergedAt())
                    .as("Run scripts/record-demos plugin-slidepuzzle")
                    .isNegative();
            assertThat(run.state().agreesWith(demo.seal())).isTrue();
            assertThat(run.state().stars()).isEqualTo(3);
        }
    }
}
