package cabinet.slidepuzzle;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Outcome;
import cabinet.runtime.testkit.GameDriver;
import cabinet.slidepuzzle.rules.Moves;
import cabinet.slidepuzzle.stages.Stage;
import cabinet.slidepuzzle.stages.StageMaker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StagesTest {
    @Test
    void aStageIsTheSameUnderEverySeed() {
        for (int number : new int[] {12, Integer.MAX_VALUE}) {
            Stage stage = StageMaker.make(number);
            GameDriver game = Puzzles.setup().stage(number).seed(number).start();
            assertThat(Puzzles.board(game)).isEqualTo(stage.board());
            assertThat(game.number("par")).isEqualTo(stage.par());
            assertThat(game.drawnTexts()).containsSequence("STAGE", Integer.toString(number));
        }
    }

    @ParameterizedTest
    @CsvSource({"1,0,3", "1,1,2", "1,2,1", "26,0,3", "26,1,2", "26,5,2", "26,6,1"})
    void starsFollowTheMovesOverPar(int number, int slips, int stars) {
        String moves = StageMaker.make(number).solution();
        String slip = moves.substring(0, 1) + Moves.reversed(moves.substring(0, 1));
        GameDriver game = Puzzles.play(Puzzles.setup().stage(number).start(), slip.repeat(slips) + moves);
        assertThat(game.outcome()).isEqualTo(Outcome.WON);
        assertThat(game.stars()).isEqualTo(stars);
        assertThat(game.score()).isEqualTo(moves.length() + 2 * slips);
        assertThat(game.continuesAfter()).isPositive();
    }
}
