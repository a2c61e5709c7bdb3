package cabinet.slidepuzzle;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.api.Outcome;
import cabinet.runtime.testkit.GameDriver;
import cabinet.slidepuzzle.play.Action;
import cabinet.slidepuzzle.play.Handling;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HintTest {
    @Test
    void korfsFirstBoardIsFiftySevenMovesAway() throws IOException {
        GameDriver game = Puzzles.hint(
                Puzzles.practice(TestData.rows("korf100.tsv").get(0).get(1)));
        assertThat(game.drawnTexts()).contains("57 moves from solved", "The shortest way");
        assertThat(follow(game)).isEqualTo(57);
    }

    @Test
    void aHintMarksTheRunAndLeadsToTheEndByTheShortestWay() {
        GameDriver game = Puzzles.hint(Puzzles.classic(3, 3).start());
        int shortest = Exhaustive.distance(Puzzles.board(game), 31);
        assertThat(game.assisted()).isTrue();
        assertThat(follow(game)).isEqualTo(shortest);
        game.assertReplays();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 15, 200, Integer.MAX_VALUE})
    void aStagesHintIsItsPar(int number) {
        GameDriver game = Puzzles.hint(Puzzles.setup().stage(number).start());
        assertThat(game.facts()).containsEntry("hint_is_shortest", true);
        assertThat(follow(game)).isEqualTo(game.number("par"));
    }

    @Test
    void afterStrayingOnAStageTheHintIsShortestAgain() {
        GameDriver game = Puzzles.setup().stage(20).start();
        Puzzles.hint(Puzzles.play(
                game, Mazes.wander(Puzzles.board(game), 40, new Dice(2)).substring(0, 8)));
        assertThat(game.facts()).containsEntry("hint_is_shortest", true);
        int shortest = Exhaustive.distance(Puzzles.board(game), 25);
        assertThat(follow(game)).isEqualTo(shortest);
    }

    @Test
    void aHintComesEvenWhenAStageIsThoroughlyMixed() {
        GameDriver game = Puzzles.setup().stage(300).start();
        Puzzles.hint(Puzzles.play(game, Mazes.wander(Puzzles.board(game), 3_000, new Dice(3))));
        assertThat(game.drawnTexts()).contains("A quick way, not the shortest");
        long played = game.number("moves");
        assertThat(follow(game)).isLessThan(played / 2);
    }

    @Test
    void strayingEndsTheHintUnlessHintsAreKeptOn() {
        String board = "1 2 3/4 5 6/0 7 8";
        assertThat(Puzzles.play(Puzzles.hint(Puzzles.practice(board)), "D")
                        .tick()
                        .facts())
                .doesNotContainKey("remaining");

        GameDriver kept = Puzzles.hint(Puzzles.practice(Puzzles.setup().set(Handling.KEEP_HINTS, true), board));
        assertThat(Puzzles.play(kept, "D").tick().facts())
                .containsEntry("remaining", 3L)
                .containsEntry("hint_is_shortest", true);
    }

    @Test
    void aPasteDropsTheAnswerForTheOldBoard() {
        GameDriver game = Puzzles.practice("1 2 3/4 5 6/0 7 8")
                .tap(Action.HINT)
                .tick()
                .paste("0 1/3 2")
                .tick(3);
        assertThat(game.facts()).doesNotContainKey("remaining");
        assertThat(follow(Puzzles.hint(game))).isEqualTo(2);
    }

    @Test
    void theMouseAloneCanAskAndWatch() {
        GameDriver game =
                Puzzles.click(Puzzles.setup().stage(5).start(), "Hint").tick();
        assertThat(game.number("remaining")).isEqualTo(7);

        Puzzles.click(Puzzles.click(game, "Watch").seconds(0.5), "Stop").seconds(2);
        assertThat(game.number("moves")).isEqualTo(2);
        assertThat(Puzzles.click(game, "Watch").seconds(2).outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void watchingSolvesEvenALargeBoardWithinAMinute() {
        GameDriver game = Puzzles.classic(10, 10).start().tap(Action.WATCH).seconds(60);
        assertThat(game.outcome()).isEqualTo(Outcome.WON);
        assertThat(game.assisted()).isTrue();
    }

    @Test
    void aMoveByHandEndsTheWatching() {
        GameDriver game = Puzzles.setup().stage(40).start().tap(Action.WATCH).seconds(1);
        long moves = Puzzles.play(game, game.text("hint")).number("moves");
        assertThat(game.seconds(2).number("moves")).isEqualTo(moves).isGreaterThan(1);
    }

    /** Plays the hinted moves, each of which must lower the count by one, and returns how many there were. */
    private static long follow(GameDriver game) {
        long length = game.number("remaining");
        for (long left = length; left > 0; left--) {
            assertThat(game.number("remaining")).isEqualTo(left);
            Puzzles.play(game, game.text("hint"));
        }
        assertThat(game.outcome()).isEqualTo(Outcome.WON);
        return length;
    }
}
