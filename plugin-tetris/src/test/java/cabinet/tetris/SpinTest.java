package cabinet.tetris;

import static cabinet.tetris.Games.standing;
import static cabinet.tetris.Games.taps;
import static cabinet.tetris.rules.Action.HARD_DROP;
import static cabinet.tetris.rules.Action.LEFT;
import static cabinet.tetris.rules.Action.RIGHT;
import static cabinet.tetris.rules.Action.ROTATE_180;
import static cabinet.tetris.rules.Action.ROTATE_CCW;
import static cabinet.tetris.rules.Action.ROTATE_CW;
import static cabinet.tetris.rules.Action.SOFT_DROP;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.runtime.testkit.GameDriver;
import cabinet.tetris.rules.Action;
import cabinet.tetris.rules.Piece;
import cabinet.tetris.rules.Placement;
import org.junit.jupiter.api.Test;

class SpinTest {
    private static GameDriver locked(String field, int orientation, int x, int y, Action... keys) {
        return taps(taps(standing(field, new Placement(Piece.T, orientation, x, y)), keys), HARD_DROP);
    }

    @Test
    void threeCornersWithBothInFrontAreAFullSpinEvenWithNoRows() {
        GameDriver game = locked("___X______/__________/___X_X____", 1, 3, 0, ROTATE_CW);
        assertThat(game.score()).isEqualTo(400);
        assertThat(game.drawnTexts()).contains("T-SPIN");
    }

    @Test
    void twoCornersAreNoSpin() {
        assertThat(locked("___X_X____", 1, 3, 0, ROTATE_CW).score()).isZero();
    }

    @Test
    void oneFrontCornerIsAMini() {
        GameDriver game = locked("_XXXXXXXXX", 0, 0, 0, ROTATE_CW);
        assertThat(game.score()).isEqualTo(200);
        assertThat(game.drawnTexts()).contains("MINI T-SPIN", "SINGLE");
    }

    @Test
    void theLastQuarterTurnTestMakesAMiniFull() {
        GameDriver game = locked("XX________/X_________/X_X_______/X_________/X_________", 0, 1, 2, ROTATE_CW);
        assertThat(game.text("field")).endsWith("XTX_______/XTT_______/XT________");
        assertThat(game.score()).isEqualTo(400);
    }

    @Test
    void theSameTestOfAHalfTurnDoesNot() {
        GameDriver game = locked("_____X____/__________/___X_X____/___X______/__________", 1, 3, 0, ROTATE_180);
        assertThat(game.text("field")).startsWith("____TX____/___TT_____/___XTX____");
        assertThat(game.score()).isEqualTo(100);
    }

    @Test
    void aLaterShiftCancelsTheSpinAndARefusedOneDoesNot() {
        String field = "___X______/__________/___X_X____";
        assertThat(locked(field, 1, 3, 0, ROTATE_CCW, LEFT).score()).isEqualTo(100);
        assertThat(locked(field, 1, 3, 0, ROTATE_CCW, RIGHT, LEFT).score()).isZero();
    }

    @Test
    void aFallCancelsTheSpin() {
        GameDriver game = locked("X_________/X_________/X_X_______", 2, 0, 3, ROTATE_CCW, SOFT_DROP, SOFT_DROP);
        assertThat(game.text("field")).isEqualTo("XT________/XTT_______/XTX_______");
        assertThat(game.score()).as("drop points alone").isEqualTo(4);
    }
}
