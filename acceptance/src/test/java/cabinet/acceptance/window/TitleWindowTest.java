package cabinet.acceptance.window;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.acceptance.desktop.CabinetWindow;
import cabinet.acceptance.jars.PluginJar;
import cabinet.acceptance.jars.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** One game alone, as in an export or with {@code play FILE.jar}. */
class TitleWindowTest extends WindowTest {
    @Test
    void aJarIsPlayedResumedAndRecordedFromItsTitleScreen() throws IOException {
        Shell shell = Shell.in(folder);
        PluginJar.game("other").writeTo(shell.plugins().resolve("other.jar"));
        Path jar = folder.resolve("pong.jar");
        PluginJar.game("pong").title("Pong").writeTo(jar);
        CabinetWindow cabinet = open(shell.process("play", jar).command(), Map.of());
        cabinet.awaitPlaying();
        cabinet.tap("Right");
        cabinet.await("a run worth keeping", state -> tick(state) > 200);
        cabinet.tap("Escape");
        cabinet.click("Quit to title screen");
        assertThat(cabinet.awaitValue("/focus", "resume").path("texts").toString())
                .contains("Pong", "Records")
                .doesNotContain("Plugins", "other", "Cabinet");

        cabinet.tap("Return");
        cabinet.click("Resume");
        cabinet.awaitPlaying();
        cabinet.tap("space");
        cabinet.awaitText("Title screen");
        assertThat(cabinet.quit()).isZero();
        assertThat(shell.run("scores", "pong", "--json")
                        .document()
                        .at("/0/score")
                        .asInt())
                .isOne();
        assertThat(shell.plugins().toFile().list()).containsExactly("other.jar");
    }
}
