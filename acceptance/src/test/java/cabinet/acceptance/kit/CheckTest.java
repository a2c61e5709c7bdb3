package cabinet.acceptance.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import cabinet.acceptance.jars.PluginJar;
import cabinet.acceptance.jars.Shell;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
    @TempDir
    Path folder;

    private Shell.Result check(PluginJar game, Object... more) {
        Path jar = game.writeTo(folder.resolve("game.jar"));
        return Shell.in(folder)
                .run(Stream.concat(Stream.of("check", jar, "--seconds", 2), Stream.of(more))
                        .toArray());
    }

    private static PluginJar atTick40(String statement) {
        return PluginJar.game("faulty").update("if (input.tick() == 39) " + statement);
    }

    static List<Arguments> faults() {
        return List.of(
                arguments(
                        "Math.random", atTick40("x += (long) (1e9 * Math.random());"), "second JVM, first at tick 40"),
                arguments("the clock", atTick40("x += System.currentTimeMillis() / 1000;"), "first at tick 40"),
                arguments(
                        "Look for a static field",
                        atTick40("x += ++runs;").members("static int runs;"),
                        "between runs, first at tick 40"),
                arguments(
                        "Set.of",
                        atTick40("for (int n : Set.of(1, 2, 3)) x = 10 * x + n;"),
                        "second JVM, first at tick 40"),
                arguments(
                        "Move that change to update",
                        PluginJar.game("faulty").render("x++;"),
                        "render that changes state, first at tick 1"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void nondeterminismIsFoundAtItsFirstTick(String advice, PluginJar game, String verdict) {
        Shell.Result result = check(game);
        assertThat(result.out()).contains("FAIL", verdict, advice, "Again: cabinet check");
        assertThat(result.status()).isOne();
    }

    @Test
    void theScriptOfACrashShowsItAgain() {
        Shell.Result result = check(
                PluginJar.game("faulty").update("if (x == -1) throw new IllegalStateException(\"too far\");"),
                "--seconds",
                30);
        assertThat(result.out()).contains("crashed in update", "too far", "sample.Sample.update");
        assertThat(result.status()).isOne();

        Matcher again =
                Pattern.compile("--seed (\\d+).* --script ['\"]?([^'\"\r\n]+)").matcher(result.out());
        assertThat(again.find()).isTrue();
        Shell.Result replayed = new Shell(folder.resolve("home"), folder)
                .run("run", "faulty", "--seed", again.group(1), "--script", again.group(2));
        assertThat(replayed.err()).contains("too far");
    }

    @Test
    void aJarThatCannotLoadFailsWithTheReason() {
        Shell.Result result = check(PluginJar.game("faulty").manifest("Plugin-Version", ""));
        assertThat(result.out()).contains("FAIL", "Plugin-Version");
        assertThat(result.status()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tetris", "slidepuzzle", "chase"})
    void everyBundledGamePasses(String id) {
        Shell shell = Shell.withBundledGames(folder);
        Shell.Result result = shell.run("check", shell.plugins().resolve(id + ".jar"), "--seconds", 3);
        assertThat(result.out()).contains("ok    " + id, id + ".jar passed.").doesNotContain("FAIL", "note");
        assertThat(result.status()).isZero();
    }
}
