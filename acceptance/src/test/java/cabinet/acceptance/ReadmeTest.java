package cabinet.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.acceptance.jars.PluginJar;
import cabinet.acceptance.jars.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("cabinet.checkout"));

    @Test
    void theSmallestPluginPlays(@TempDir Path folder) throws IOException {
        String readme = Files.readString(CHECKOUT.resolve("README.md"));
        int start = readme.indexOf("```java") + "```java".length();
        Shell shell = Shell.in(folder);
        PluginJar.game("drift")
                .source("drift.Drift", readme.substring(start, readme.indexOf("```", start)))
                .resource(PluginJar.INDEX, "drift.Drift$Plugin")
                .writeTo(shell.plugins().resolve("drift.jar"));
        Shell.Result played = shell.feed("press right\nwait 200", "run", "drift", "--script", "-");
        assertThat(played.json().path("outcome").asText()).isEqualTo("won");
    }
}
