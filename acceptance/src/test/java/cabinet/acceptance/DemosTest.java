package cabinet.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.host.app.Main;
import cabinet.host.cli.Streams;
import cabinet.runtime.catalog.DeclaredGame;
import cabinet.runtime.catalog.GameInfo;
import cabinet.runtime.loading.LoadedJar;
import cabinet.runtime.run.CallTracker;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Catches a preview that has gone stale, because the rules or the demo's script changed after it was recorded. */
class DemosTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("cabinet.checkout"));
    private static final String MODULE_PREFIX = "plugin-";

    @TempDir
    private Path home;

    @TempDir
    private Path plugins;

    static List<String> bundled() throws IOException {
        try (Stream<Path> files = Files.list(CHECKOUT)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.startsWith(MODULE_PREFIX))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("bundled")
    void aDemoVerifiesOnItsJarAndEndsAsItsScriptDoes(String module) throws IOException {
        String name = module.substring(MODULE_PREFIX.length()) + ".jar";
        Path jar = Files.copy(CHECKOUT.resolve("plugins").resolve(name), plugins.resolve(name));
        Path script = CHECKOUT.resolve(module).resolve("src/demo/demo.script");
        List<String> scriptEndings = Files.exists(script) ? List.of(play(script)) : List.of();

        List<String> demoEndings = new ArrayList<>();
        for (Path demo : extractDemos(jar)) {
            demoEndings.add(cabinet(List.of("verify", demo.toString())));
        }

        assertThat(demoEndings)
                .as("The demos that %s declares. To record them again: scripts/record-demos %s", name, module)
                .isEqualTo(scriptEndings);
    }

    private List<Path> extractDemos(Path jar) throws IOException {
        List<Path> demos = new ArrayList<>();
        try (LoadedJar loaded = new LoadedJar(jar, new CallTracker());
                FileSystem contents = FileSystems.newFileSystem(jar)) {
            for (DeclaredGame game : loaded.games()) {
                GameInfo info = game.info();
                if (!info.demoPath().isEmpty()) {
                    demos.add(Files.copy(contents.getPath(info.demoPath()), home.resolve(info.id() + ".replay")));
                }
            }
        }
        return demos;
    }

    private String play(Path script) throws IOException {
        String options = Files.readAllLines(script).get(0).split("run:", 2)[1].strip();
        List<String> words = new ArrayList<>(List.of("run", "--script", script.toString()));
        words.addAll(List.of(options.split(" +")));
        return cabinet(words);
    }

    /** Returns the last state line. The home is empty, so no kept jar can stand in for the one under test. */
    private String cabinet(List<String> command) {
        List<String> words = new ArrayList<>(command);
        words.addAll(List.of("--in-process", "--home", home.toString(), "--plugins", plugins.toString()));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(new Streams(InputStream.nullInputStream(), out, err), words.toArray(String[]::new));
        assertThat(status)
                .as("%s%nIf the rules have changed, run scripts/record-demos.", err.toString(UTF_8))
                .isZero();
        List<String> lines = out.toString(UTF_8).lines().toList();
        return lines.get(lines.size() - 1);
    }
}
