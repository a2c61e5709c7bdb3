package cabinet.tetris;

import static cabinet.tetris.Games.fumen;
import static cabinet.tetris.Games.mode;
import static cabinet.tetris.Games.practice;
import static cabinet.tetris.Games.standing;
import static cabinet.tetris.Games.taps;
import static cabinet.tetris.rules.Action.HARD_DROP;
import static cabinet.tetris.rules.Action.ROTATE_CW;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.runtime.testkit.GameDriver;
import cabinet.tetris.rules.Action;
import cabinet.tetris.rules.Field;
import cabinet.tetris.rules.Piece;
import cabinet.tetris.rules.Placement;
import cabinet.tetris.rules.RotationSystem;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The matrix, the shapes, spawning and kicks, as a player meets them. */
class PiecesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            I | 3,19;4,19;5,19;6,19 | 5,17;5,18;5,19;5,20 | 3,18;4,18;5,18;6,18 | 4,17;4,18;4,19;4,20
            O | 4,19;5,19;4,20;5,20 | 4,19;5,19;4,20;5,20 | 4,19;5,19;4,20;5,20 | 4,19;5,19;4,20;5,20
            T | 3,19;4,19;5,19;4,20 | 4,18;4,19;5,19;4,20 | 4,18;3,19;4,19;5,19 | 4,18;3,19;4,19;4,20
            J | 3,19;4,19;5,19;3,20 | 4,18;4,19;4,20;5,20 | 5,18;3,19;4,19;5,19 | 3,18;4,18;4,19;4,20
            L | 3,19;4,19;5,19;5,20 | 4,18;5,18;4,19;4,20 | 3,18;3,19;4,19;5,19 | 4,18;4,19;3,20;4,20
            S | 3,19;4,19;4,20;5,20 | 5,18;4,19;5,19;4,20 | 3,18;4,18;4,19;5,19 | 4,18;3,19;4,19;3,20
            Z | 4,19;5,19;3,20;4,20 | 4,18;4,19;5,19;5,20 | 4,18;5,18;3,19;4,19 | 3,18;3,19;4,19;4,20
            """)
    void eachPieceSpawnsARowDownAndTurnsThroughItsShapes(
            String piece, String spawn, String right, String half, String left) {
        GameDriver game = practice("", piece);
        for (String cells : List.of(spawn, right, half, left, spawn)) {
            assertThat(game.text("cells")).isEqualTo(cells);
            taps(game, ROTATE_CW);
        }
    }

    @Test
    void aPieceStaysAtItsSpawnIfTheRowBelowIsTaken() {
        assertThat(practice("____X_____/".repeat(20), "I").text("cells")).isEqualTo("3,20;4,20;5,20;6,20");
    }

    @Test
    void rowsAboveAClearMoveDownAsTheyAre() {
        GameDriver game = standing("Z_________/XXXXXXXXX_/_SSSSSSSS_/XXXXXXXXX_", new Placement(Piece.I, 1, 7, 10));
        assertThat(taps(game, HARD_DROP).text("field")).isEqualTo("Z________I/_SSSSSSSSI");
    }

    /** Each offset is two digits, x and y, counted from 2. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            JLSTZ | 0 | ROTATE_CW  | 22 12 13 20 10
            JLSTZ | 1 | ROTATE_CCW | 22 32 31 24 34
            JLSTZ | 1 | ROTATE_CW  | 22 32 31 24 34
            JLSTZ | 2 | ROTATE_CCW | 22 12 13 20 10
            JLSTZ | 2 | ROTATE_CW  | 22 32 33 20 30
            JLSTZ | 3 | ROTATE_CCW | 22 12 11 24 14
            JLSTZ | 3 | ROTATE_CW  | 22 12 11 24 14
            JLSTZ | 0 | ROTATE_CCW | 22 32 33 20 30
            I     | 0 | ROTATE_CW  | 22 02 32 01 34
            I     | 1 | ROTATE_CCW | 22 42 12 43 10
            I     | 1 | ROTATE_CW  | 22 12 42 14 41
            I     | 2 | ROTATE_CCW | 22 32 02 30 03
            I     | 2 | ROTATE_CW  | 22 42 12 43 10
            I     | 3 | ROTATE_CCW | 22 02 32 01 34
            I     | 3 | ROTATE_CW  | 22 32 02 30 03
            I     | 0 | ROTATE_CCW | 22 12 42 14 41
            JLSTZ | 0 | ROTATE_180 | 22 23 33 13 32 12
            JLSTZ | 2 | ROTATE_180 | 22 21 11 31 12 32
            JLSTZ | 1 | ROTATE_180 | 22 32 34 33 24 23
            JLSTZ | 3 | ROTATE_180 | 22 12 14 13 24 23
            I     | 0 | ROTATE_180 | 22 23
            I     | 2 | ROTATE_180 | 22 21
            I     | 1 | ROTATE_180 | 22 32
            I     | 3 | ROTATE_180 | 22 12
            """)
    void aTurnTakesTheFirstOffsetThatFits(String pieces, int from, Action turn, String offsets) {
        GameDriver game = mode("practice").start();
        Dice dice = new Dice(from);
        Set<String> outcomes = new HashSet<>();
        for (int trial = 0; trial < 50 || (trial < 3_000 && outcomes.size() < offsets.split(" ").length); trial++) {
            Piece piece = Piece.of(pieces.charAt(dice.below(pieces.length())));
            Placement start = new Placement(piece, from, 3, 3);
            int to = (from + turn.quarterTurns()) & 3;
            List<Placement> tests = Arrays.stream(offsets.split(" "))
                    .map(offset -> new Placement(piece, to, offset.charAt(0) - '0' + 1, offset.charAt(1) - '0' + 1))
                    .toList();
            Field field = TestData.randomField(dice, 10);
            // Without a way made for them, the late tests would seldom be the first to fit.
            for (Placement free : List.of(start, dice.chance(0.2) ? start : tests.get(dice.below(tests.size())))) {
                cells(free).forEach(cell -> field.set(cell[0], cell[1], Field.EMPTY));
            }
            Placement expected = tests.stream()
                    .filter(at -> cells(at).stream().allMatch(cell -> field.cell(cell[0], cell[1]) == Field.EMPTY))
                    .findFirst()
                    .orElse(start);
            assertThat(taps(game.paste(fumen(field.toString(), start)), turn).text("cells"))
                    .as("%s in %s", start, field)
                    .isEqualTo(expected.cells(RotationSystem.SRS));
            outcomes.add(expected.x() + "," + expected.y());
        }
        assertThat(outcomes).as("offsets used").hasSameSizeAs(offsets.split(" "));
    }

    private static List<int[]> cells(Placement placement) {
        return Arrays.stream(placement.cells(RotationSystem.SRS).split(";"))
                .map(cell -> Arrays.stream(cell.split(","))
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .toList();
    }
}
