package cabinet.tetris;

import static cabinet.tetris.Games.fumen;
import static cabinet.tetris.Games.load;
import static cabinet.tetris.Games.mode;
import static cabinet.tetris.Games.practice;
import static cabinet.tetris.Games.taps;
import static cabinet.tetris.rules.Action.HARD_DROP;
import static cabinet.tetris.rules.Action.HOLD;
import static cabinet.tetris.rules.Action.LEFT;
import static cabinet.tetris.rules.Action.ROTATE_CW;
import static cabinet.tetris.rules.Action.SOFT_DROP;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.runtime.testkit.GameDriver;
import cabinet.tetris.modes.Options;
import cabinet.tetris.rules.Clear;
import cabinet.tetris.rules.Piece;
import cabinet.tetris.rules.Placement;
import cabinet.tetris.rules.Spin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTest {
    @ParameterizedTest
    @CsvSource({
        "1, NONE, 0, 0, false, 100, 0", "2, NONE, 0, 0, false, 300, 1", "3, NONE, 0, 0, false, 500, 2",
        "4, NONE, 0, 0, false, 800, 4", "4, NONE, 1, 0, false, 1200, 5", "0, MINI, 0, 0, false, 100, 0",
        "1, MINI, 0, 0, false, 200, 0", "2, MINI, 0, 0, false, 400, 1", "1, MINI, 3, 0, false, 300, 1",
        "0, FULL, 0, 0, false, 400, 0", "1, FULL, 0, 0, false, 800, 2", "2, FULL, 1, 2, false, 1900, 6",
        "3, FULL, 0, 0, false, 1600, 6", "1, NONE, 0, 10, false, 600, 4", "1, NONE, 0, 14, false, 800, 5",
        "1, NONE, 0, 0, true, 900, 10", "4, NONE, 0, 0, true, 2800, 10", "4, NONE, 1, 0, true, 4400, 10"
    })
    void clearsPayAndSend(int rows, Spin spin, int backToBack, int combo, boolean perfect, int points, int attack) {
        Clear clear = new Clear((1 << rows) - 1, spin, backToBack, combo, perfect);
        assertThat(clear.points()).isEqualTo(points);
        assertThat(clear.attack()).isEqualTo(attack);
    }

    @Test
    void aSpinDoesNotLeakToTheNextPiece() {
        GameDriver game = load(
                mode("practice").set(Options.SDF, 0),
                "XXXX______/XXX___XXXX/XXXX_XXXXX/XXXXX_XXXX/XXXXX_XXXX/XXXXX_XXXX",
                "TI");
        taps(game, ROTATE_CW, SOFT_DROP, ROTATE_CW);
        long before = game.score();
        assertThat(taps(game, HARD_DROP).score() - before).isEqualTo(1200);
        assertThat(game.drawnTexts()).contains("T-SPIN", "DOUBLE");
        before = taps(game, ROTATE_CW, SOFT_DROP).score();
        assertThat(taps(game, HARD_DROP).score() - before).isEqualTo(500 + 50);
        assertThat(game.drawnTexts()).contains("TRIPLE", "Combo × 1").doesNotContain("T-SPIN");
    }

    @Test
    void aLockWithoutAClearEndsTheComboButNotBackToBack() {
        GameDriver game = load(
                mode("practice").set(Options.GRAVITY, 3).set(Options.SDF, 0),
                "XXXXX_XXXX/".repeat(8) + "_XXXXXXXXX",
                "IOI");
        taps(game, ROTATE_CW, HARD_DROP, LEFT, LEFT, HARD_DROP, ROTATE_CW, SOFT_DROP);
        assertThat(game.number("lines")).isEqualTo(4);
        long before = game.score();
        assertThat(taps(game, HARD_DROP).score() - before).isEqualTo(3 * 1200);
        assertThat(game.facts()).containsEntry("combo", 0L).containsEntry("back_to_back", 1L);
        assertThat(game.drawnTexts()).contains("TETRIS", "Back-to-back × 1");
    }

    @Test
    void aPerfectClearIsNamedAndAHardDropPaysTwoARow() {
        GameDriver game = taps(practice("XXX____XXX", "I"), HARD_DROP);
        assertThat(game.score()).isEqualTo(38 + 100 + 800);
        assertThat(game.drawnTexts()).contains("PERFECT CLEAR");
    }

    @Test
    void aPieceLockedWhollyAboveTheWellTopsOutButOnePartlyAboveDoesNot() {
        String tower = "XXX_______/";
        GameDriver game = taps(practice(tower.repeat(20), "OO"), ROTATE_CW, HOLD);
        assertThat(game.text("topped_out")).isEqualTo("false");
        game.paste(fumen(tower.repeat(19), new Placement(Piece.O, 0, 0, 19)));
        assertThat(taps(game, HARD_DROP).text("topped_out")).isEqualTo("false");
        game.paste(fumen(tower.repeat(20), new Placement(Piece.O, 0, 0, 20)));
        assertThat(taps(game, HARD_DROP).text("topped_out")).isEqualTo("true");
    }
}
