package cabinet.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.acceptance.jars.Shell;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The names that the bundled games answer to on the command line. */
class BundledGamesTest {
    @TempDir
    private static Path home;

    private static Shell.Result cabinet(String input, String line) {
        return Shell.withBundledGames(home)
                .feed(input.replace(';', '\n'), (Object[]) ("--in-process " + line).split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tetris      | marathon sprint ultra dig classic versus practice \
                        | left right soft_drop rotate_cw rotate_ccw rotate_180 hold hint next_page previous_page hard_drop \
                        | field piece hold queue cells lines pieces level
            slidepuzzle | classic stages practice | up down left right | board moves
            chase       | survival swarm          | up down left right | x y roaches
            """)
    void eachModeTakesEveryActionAndItsRecordingVerifies(String game, String modes, String actions, String facts) {
        String script = "tap " + actions.replace(" ", "; wait 2; tap ");
        assertThat(cabinet("", "run " + game + " --script -").json().get("mode").asText())
                .isEqualTo(modes.split(" ")[0]);
        for (String mode : modes.split(" ")) {
            Path replay = home.resolve(game + "-" + mode);
            Shell.Result result = Shell.withBundledGames(home)
                    .feed(
                            script.replace(';', '\n'),
                            "--in-process",
                            "run",
                            game,
                            "--mode",
                            mode,
                            "--script",
                            "-",
                            "--record",
                            replay);
            assertThat(result.json().get("facts").fieldNames()).toIterable().contains(facts.split(" "));
            assertThat(Shell.withBundledGames(home)
                            .run("--in-process", "verify", replay)
                            .out())
                    .isEqualTo(result.out());
        }
    }

    @Test
    void tetrisTakesItsOptionsAndPastedPieces() {
        JsonNode facts = cabinet(
                        "paste OIT; wait 1; press left; wait 100ms; tap hard_drop",
                        "run tetris --script - --mode practice"
                                + " --set das=0 --set arr=0 --set dcd=0 --set sdf=0 --set gravity=0 --set autoplay=false")
                .json()
                .get("facts");
        assertThat(facts.get("field").asText()).isEqualTo("OO________/OO________");
        assertThat(facts.get("piece").asText()).isEqualTo("I");
        assertThat(cabinet("tap left 1", "run tetris --script - --mode versus --set opponent=human")
                        .status())
                .isZero();
        assertThat(cabinet("", "tool tetris perft O").out()).isEqualTo("9\n");
    }

    @Test
    void theSlidePuzzleIsWonByAScriptAndHasItsTools() {
        JsonNode state = cabinet(
                        "paste 1 2 3/4 X 5/6 0 7; wait 1; tap left", "run slidepuzzle --script - --mode practice")
                .json();
        assertThat(state.get("outcome").asText()).isEqualTo("won");
        assertThat(state.at("/facts/board").asText()).isEqualTo("1 2 3/4 X 5/6 7 0");
        assertThat(cabinet("", "run slidepuzzle --script - --set width=3 --set height=2")
                        .json()
                        .at("/facts/board")
                        .asText())
                .matches(". . \\d/. . .");
        assertThat(cabinet("", "run slidepuzzle --script - --stage 2")
                        .json()
                        .at("/facts/par")
                        .asInt())
                .isPositive();

        Shell.Result solved = cabinet("Boards;1 2/0 3;2 1/3 0;1 2/3 3;;# done", "tool slidepuzzle solve");
        assertThat(solved.out()).isEqualTo("1\tL\toptimal\nunsolvable\ninvalid\n");
        assertThat(solved.err()).containsIgnoringCase("line 4");
        assertThat(solved.status()).isEqualTo(2);
        assertThat(cabinet("", "tool slidepuzzle stage 1 2").out().lines())
                .hasSize(2)
                .allMatch(line -> line.matches("[12]\t[0-9X /]+\t[0-9]+\t[UDLR]+"));
    }
}
