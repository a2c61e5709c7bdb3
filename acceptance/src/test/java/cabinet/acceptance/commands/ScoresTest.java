package cabinet.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.acceptance.jars.Shell;
import cabinet.runtime.journal.JournalFile;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.journal.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Replays that are copied into the home, and games that are updated, as {@code scores} shows them. */
class ScoresTest extends EchoFixture {

    private Path replays;

    @BeforeEach
    void makeFolder() throws IOException {
        replays = Files.createDirectories(shell.home().resolve("replays/echo"));
    }

    @Test
    void aCopiedReplayIsRankedOnlyIfItsInputEarnsItsScore() throws Exception {
        race("a", 50);
        race("b", 20);
        Replay real = JournalFile.readSealed(Files.readAllBytes(replays.resolve("b.cabinet")));
        State seal = real.seal();
        State boast = new State(seal.ticks(), seal.outcome(), 1, 0, false, seal.fingerprint(), seal.facts(), Map.of());
        Path forged = Files.write(replays.resolve("c.cabinet"), JournalFile.sealed(new Replay(real.journal(), boast)));

        Shell.Result scores = shell.run("scores", "echo", "--json");
        assertThat(scores.status()).isZero();
        assertThat(scores.err()).contains(forged.toString(), "does not verify").hasLineCount(1);
        assertThat(scores.document().findValuesAsText("rank")).containsExactly("2", "1");
        assertThat(scores.document().findValuesAsText("imported")).containsExactly("true", "true");

        Files.delete(forged);
        Files.delete(shell.home().resolve("records.db"));
        Files.delete(shell.plugins().resolve("echo.jar"));
        assertThat(cabinet("scores", "echo", "--json")).isEqualTo(new Shell.Result(0, scores.out(), ""));
    }

    @Test
    void anUpdateSplitsATableOnlyIfItDeclaresAChangeOfScoring() {
        race("a", 10);
        assertThat(ranks()).containsExactly("1");
        update("listing.rulesVersion(2).option(Option.toggle(\"fog\", \"Fog\", false));");
        race("b", 20);
        assertThat(ranks()).containsExactly("1", "2");
        update("listing.rulesVersion(3).scoringChangedIn(3);");
        race("c", 30);
        assertThat(ranks()).containsExactly("1", "2", "1");
    }

    @Test
    void scoringCannotHaveChangedInALaterRulesVersion() {
        update("listing.scoringChangedIn(2);");
        assertThat(cabinet("list").out()).contains("rules version in which scoring changed");
    }

    private void race(String name, int ticks) {
        play(
                "tap right; wait " + ticks + "; tap win; wait 9",
                "--mode",
                "race",
                "--record",
                replays.resolve(name + ".cabinet"));
    }

    private void update(String declarations) {
        echo().describe(declarations).writeTo(shell.plugins().resolve("echo.jar"));
    }

    private List<String> ranks() {
        return cabinet("scores", "echo", "--json").document().findValuesAsText("rank");
    }
}
