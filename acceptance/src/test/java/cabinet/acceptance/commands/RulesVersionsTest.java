package cabinet.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.acceptance.jars.PluginJar;
import cabinet.acceptance.jars.Shell;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesVersionsTest {
    @Test
    void aNewJarVerifiesOldReplaysOnlyWhileItDeclaresTheirRules(@TempDir Path folder) {
        Shell shell = Shell.in(folder);
        Path jar = shell.plugins().resolve("walk.jar");
        Path replay = folder.resolve("old.replay");
        PluginJar.game("walk").update("x += 1;").writeTo(jar);
        JsonNode old = shell.feed("wait 90", "run", "walk", "--script", "-", "--record", replay)
                .json();

        PluginJar.game("walk")
                .describe("listing.rulesVersion(2).oldestRulesVersion(1);")
                .update("x += setup.rulesVersion();")
                .writeTo(jar);
        assertThat(shell.run("verify", replay).json()).isEqualTo(old);
        assertThat(shell.feed("wait 90", "run", "walk", "--script", "-")
                        .json()
                        .at("/facts/x")
                        .asInt())
                .isEqualTo(180);

        PluginJar.game("walk")
                .describe("listing.rulesVersion(2);")
                .update("x += 1;")
                .writeTo(jar);
        assertThat(shell.run("verify", replay).status()).isOne();
    }
}
