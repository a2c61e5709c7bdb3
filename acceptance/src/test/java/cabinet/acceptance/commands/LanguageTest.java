package cabinet.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.acceptance.jars.PluginJar;
import cabinet.acceptance.jars.Shell;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguageTest {
    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void install() {
        shell = Shell.in(folder);
        PluginJar.game("tale")
                .title("title")
                .describe("""
                        listing.translations("words", "ja");
                        Option<Boolean> hard = Option.toggle("hard", "hard", false);
                        listing.option(hard).require(setup -> !setup.get(hard), "too_hard");""")
                .constructor("effects.tell(\"hello\");")
                .report("facts.put(\"name\", \"hello\").label(\"hello\");")
                .resource("words.properties", "title=A tale\nhello=Hello\ntoo_hard=Too hard")
                .resource("words_ja.properties", "\uFEFFtitle = 物語\r\nhello = こんにちは\r\ntoo_hard = 難しい")
                .writeTo(shell.plugins().resolve("tale.jar"));
    }

    @Test
    void whatPeopleReadChangesAndJsonDoesNot() {
        assertThat(shell.run("list", "--language", "ja").out()).contains("物語");
        assertThat(shell.run("--language", "de", "list").out()).contains("A tale");
        assertThat(shell.run("list", "--json", "--language", "ja").out()).contains("A tale");
        assertThat(shell.feed("", "run", "tale", "--script", "-", "--set", "hard=on", "--language", "ja")
                        .err())
                .contains("難しい");
    }

    @Test
    void aRunAndItsReplayAreTheSameInEveryLanguage() {
        Shell.Result japanese = record("ja");
        Shell.Result english = record("en");

        assertThat(List.of(japanese.err().strip(), english.err().strip())).containsExactly("こんにちは", "Hello");
        assertThat(japanese.out()).isEqualTo(english.out());
        assertThat(folder.resolve("ja")).hasSameBinaryContentAs(folder.resolve("en"));
    }

    private Shell.Result record(String language) {
        return shell.feed(
                "wait 90",
                "run",
                "tale",
                "--script",
                "-",
                "--record",
                folder.resolve(language),
                "--language",
                language);
    }

    @Test
    void aBadTagOrAMissingFileIsNamed() {
        PluginJar.game("half")
                .describe("listing.translations(\"words\", \"pt-BR\");")
                .resource("words.properties", "")
                .writeTo(shell.plugins().resolve("half.jar"));

        assertThat(shell.run("list").out()).contains("words_pt_BR.properties", "no such file");
        assertThat(shell.run("list", "--language", "Japanese!").status()).isEqualTo(2);
    }
}
