package cabinet.slidepuzzle;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.api.Outcome;
import cabinet.runtime.testkit.GameDriver;
import cabinet.slidepuzzle.modes.Practice;
import cabinet.slidepuzzle.play.Action;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Scramble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PracticeTest {
    private static final String BOARD = "1 2 3/4 5 6/0 7 8";

    @Test
    void takesTheLargestBoard() {
        Board board = Scramble.of(20, 20, new Dice(1));
        assertThat(Puzzles.board(Puzzles.practice(board.toString()))).isEqualTo(board);
    }

    @ParameterizedTest
    @CsvSource({
        "2 1/3 0, cannot be solved: its tiles can only go round a loop",
        "2 1 3/4 5 6/7 8 0, cannot be solved: two tiles",
        "2 X 1/X 3 4/5 6 0, walls keep tile 2",
        "1 1/3 0, tile 1 is repeated and tile 2 is missing",
        "hello, not a board",
        "DU2, move 3 (U) has no tile"
    })
    void aRefusalGivesItsReasonAndLosesNothing(String text, String reason) {
        GameDriver game = Puzzles.play(Puzzles.practice(BOARD), "L").paste(text).tick();
        assertThat(game.messages()).singleElement().asString().contains(reason);
        assertThat(game.text("board")).isEqualTo("1 2 3/4 5 6/7 0 8");
        assertThat(game.number("moves")).isOne();
    }

    @Test
    void aNewBoardStartsAfresh() {
        GameDriver game = Puzzles.hint(Puzzles.play(Puzzles.practice(BOARD), "D"))
                .seconds(1)
                .paste("1 2/0 3")
                .seconds(1);
        assertThat(game.facts()).containsEntry("moves", 0L).doesNotContainKey("remaining");
        assertThat(game.drawnTexts()).contains("0:00.000");
    }

    @Test
    void aSolvedBoardCanBePastedAndScrambled() {
        GameDriver game = Puzzles.practice("1 2/3 0");
        assertThat(game.outcome()).isNull();
        assertThat(Puzzles.play(game, "RL").outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void whatIsCopiedPastesBack() {
        GameDriver game = Puzzles.play(Puzzles.practice(BOARD), "DDL");
        assertThat(game.tap(Action.COPY_BOARD).tick().clipboard()).isEqualTo("2 0 3/1 5 6/4 7 8");
        assertThat(game.tap(Action.COPY_MOVES).tick().clipboard()).isEqualTo("D2L");
        assertThat(Puzzles.practice(BOARD).paste("D2L").tick().text("board")).isEqualTo(game.text("board"));
    }

    @Test
    void undoTakesBackOnePushAtATimeAndThenThePaste() {
        GameDriver game = Puzzles.setup().mode(Practice.ID).start();
        String shuffle = game.text("board");
        Puzzles.play(Puzzles.click(game.paste(BOARD).tick(), 0), "LD");

        assertThat(game.undo().text("board")).isEqualTo("0 2 3/1 5 6/4 7 8");
        assertThat(game.undo().text("board")).isEqualTo(BOARD);
        assertThat(game.undo().text("board")).isEqualTo(shuffle);
        assertThat(game.redo().text("board")).isEqualTo(BOARD);
    }
}
