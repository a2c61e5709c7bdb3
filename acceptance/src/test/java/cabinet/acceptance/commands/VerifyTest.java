package cabinet.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.acceptance.jars.PluginJar;
import cabinet.acceptance.jars.Shell;
import cabinet.host.files.Home;
import cabinet.runtime.journal.JournalFile;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.journal.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class VerifyTest extends EchoFixture {
    private static final String SCRIPT =
            "tap right; wait 100; paste é; click 3 4; wait 9; tap right; undo; tap left; wait 70";

    private Path replay;
    private String lastLine;

    @BeforeEach
    void record() {
        replay = folder.resolve("run.cabinet");
        lastLine = play(SCRIPT, "--record", replay).out();
    }

    private void update(PluginJar jar) {
        jar.version("2.0").writeTo(shell.plugins().resolve("echo.jar"));
    }

    @Test
    void aRecordingIsSealedFinishedOrNotAndPrintsItsLastState() {
        Path won = folder.resolve("won.cabinet");
        String wonLine = play("tap win; wait 9", "--record", won).out();
        assertThat(cabinet("verify", replay, won)).isEqualTo(new Shell.Result(0, lastLine + wonLine, ""));
    }

    @Test
    void aChildGivesTheSameLinesAndTheSameBytes() {
        Path again = folder.resolve("again.cabinet");
        assertThat(shell.feed(SCRIPT.replace(';', '\n'), "run", "echo", "--script", "-", "--record", again))
                .isEqualTo(new Shell.Result(0, lastLine, ""));
        assertThat(again).hasSameBinaryContentAs(replay);
    }

    @Test
    void everyCutAndEveryChangedByteIsRefusedAndTheOtherFilesAreStillVerified() throws IOException {
        byte[] whole = Files.readAllBytes(replay);
        List<Object> command = new ArrayList<>(List.of("verify"));
        for (int at = 0; at < whole.length; at++) {
            byte[] changed = whole.clone();
            changed[at] ^= (byte) (1 << at % 8);
            command.add(Files.write(folder.resolve("changed-" + at), changed));
            command.add(Files.write(folder.resolve("cut-" + at), Arrays.copyOf(whole, at)));
        }
        command.add(replay);
        Shell.Result result = cabinet(command.toArray());
        assertThat(result.status()).isOne();
        assertThat(result.out()).isEqualTo(lastLine);
        assertThat(result.err().lines())
                .hasSize(2 * whole.length)
                .allMatch(line -> line.matches(".*-[0-9]+ (is damaged|is empty|is not a|has no seal|is in format).*"));
    }

    @Test
    void aNewerFormatSaysSoToVerifyAndToReplay() throws IOException {
        byte[] bytes = Files.readAllBytes(replay);
        bytes["CABINET".length()]++;
        Files.write(replay, bytes);
        assertRefused(cabinet("verify", replay), 1, "newer", "update Cabinet");
        assertRefused(cabinet("replay", replay), 1, "newer", "update Cabinet");
    }

    @Test
    void aScoreThatWasNotPlayedIsFoundOutThoughTheChecksumsFit() throws Exception {
        Replay real = JournalFile.readSealed(Files.readAllBytes(replay));
        State seal = real.seal();
        State better = new State(seal.ticks(), null, 999, 0, true, seal.fingerprint(), seal.facts(), Map.of());
        Files.write(replay, JournalFile.sealed(new Replay(real.journal(), better)));
        assertRefused(cabinet("verify", replay), 1, "the score is 0 where the replay has 999");
    }

    @Test
    void aNewFactOrSkinKeepsOldReplays() {
        update(echo().report("facts.put(\"extra\", 1);").render("canvas.circle(0, 0, 9, Colors.WHITE);"));
        Shell.Result result = cabinet("verify", replay);
        assertThat(result.out()).contains("\"extra\":1");
        assertThat(result.status()).isZero();
    }

    @Test
    void otherRulesAreNamedAndTheFileIsKept() {
        update(echo().update("if (input.tick() == 70) x++;"));
        assertRefused(cabinet("verify", replay), 1, "Echo 2.0 plays it differently", "tick 60", "tick 120", "no copy");
        update(echo().describe("listing.rulesVersion(2);"));
        assertRefused(cabinet("verify", replay), 1, "rules version 1", "rules version 2");
        assertThat(replay).isNotEmptyFile();
    }

    @Test
    void theJarThatRecordedItServesWhenTheInstalledOneWillNot() throws Exception {
        String hash =
                JournalFile.readSealed(Files.readAllBytes(replay)).header().jarHash();
        echo().writeTo(Home.under(shell.home()).keptJars().resolve(hash + ".jar"));
        update(echo().describe("listing.rulesVersion(2);"));
        Shell.Result result = cabinet("verify", replay);
        assertThat(result.out()).isEqualTo(lastLine);
        assertThat(result.err()).contains("verifies only on the kept copy");
        assertThat(result.status()).isZero();
    }

    @Test
    void aMissingGameIsNamed() throws IOException {
        Files.delete(shell.plugins().resolve("echo.jar"));
        assertRefused(cabinet("verify", replay), 1, "not installed", "echo");
    }

    @Test
    void aMistakenScriptLeavesAnEarlierRecordingAlone() throws IOException {
        byte[] before = Files.readAllBytes(replay);
        assertRefused(play("jump", "--record", replay), 2, "line 1");
        assertThat(replay).hasBinaryContent(before);
    }
}
