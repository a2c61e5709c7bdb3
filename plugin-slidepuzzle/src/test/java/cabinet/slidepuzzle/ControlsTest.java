package cabinet.slidepuzzle;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Outcome;
import cabinet.runtime.testkit.GameDriver;
import cabinet.slidepuzzle.play.Action;
import cabinet.slidepuzzle.play.Handling;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ControlsTest {
    private static final String BOARD = "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15";

    @Test
    void tapsInOneTickApplyInOrder() {
        GameDriver game = Puzzles.practice(BOARD)
                .tap(Action.DOWN)
                .tap(Action.DOWN)
                .tap(Action.LEFT)
                .tick();
        assertThat(game.text("board")).isEqualTo("1 2 3 4/6 0 7 8/5 10 11 12/9 13 14 15");
        assertThat(game.number("moves")).isEqualTo(3);
        assertThat(game.number("multi_tile_moves")).isEqualTo(2);
        assertThat(game.sounds()).hasSize(2);
    }

    @Test
    void nothingMovesAfterTheSolvingMove() {
        GameDriver game =
                Puzzles.practice("1 2/0 3").tap(Action.LEFT).tap(Action.DOWN).tick();
        assertThat(game.outcome()).isEqualTo(Outcome.WON);
        assertThat(Puzzles.play(game, "R").text("board")).isEqualTo("1 2/3 0");
    }

    @Test
    void aClickPushesAWholeRowOrColumn() {
        GameDriver game = Puzzles.click(Puzzles.practice(BOARD), 0);
        assertThat(game.text("board")).isEqualTo("0 2 3 4/1 6 7 8/5 10 11 12/9 13 14 15");
        assertThat(Puzzles.click(game, 2).text("board")).isEqualTo("2 3 0 4/1 6 7 8/5 10 11 12/9 13 14 15");
        assertThat(game.number("moves")).isEqualTo(5);
        assertThat(game.number("multi_tile_moves")).isEqualTo(2);
    }

    @Test
    void wallsEdgesAndTilesOutOfLineBump() {
        String walled = "1 2 3/4 X 5/6 0 7";
        List<Consumer<GameDriver>> attempts = List.of(
                game -> Puzzles.play(game, "D"),
                game -> Puzzles.play(game, "U"),
                game -> Puzzles.click(game, 1),
                game -> Puzzles.click(game, 4),
                game -> Puzzles.click(game, 0));
        for (Consumer<GameDriver> attempt : attempts) {
            GameDriver game = Puzzles.practice(walled);
            attempt.accept(game);
            assertThat(game.text("board")).isEqualTo(walled);
            assertThat(game.rumbles()).isOne();
        }
    }

    @Test
    void tilesDoNotMoveWithoutCollide() {
        assertThat(Puzzles.play(Puzzles.setup().start(), "UDLR").number("moves"))
                .isPositive();
        assertThat(Puzzles.play(Puzzles.setup().withoutCollide().start(), "UDLR")
                        .number("moves"))
                .isZero();
    }

    @Test
    void hoverTakesHoldAtTheBlankAndThenLeadsIt() {
        GameDriver game = Puzzles.practice(Puzzles.setup().set(Handling.POINTER, Handling.Pointer.HOVER), BOARD);
        assertThat(Puzzles.point(game, 0).tick().number("moves")).isZero();
        for (int cell : new int[] {12, 8, 10}) {
            Puzzles.point(game, cell);
        }
        assertThat(game.tick().text("board")).isEqualTo("1 2 3 4/5 6 7 8/10 11 0 12/9 13 14 15");
        game.assertReplays();
    }

    @Test
    void withoutHoverThePointerMovesNothing() {
        GameDriver game =
                Puzzles.point(Puzzles.point(Puzzles.practice(BOARD), 12), 8).tick();
        assertThat(game.number("moves")).isZero();
    }

    @Test
    void arrowsCanMoveTheBlank() {
        GameDriver game = Puzzles.practice(Puzzles.setup().set(Handling.ARROWS, Handling.Arrows.BLANK), BOARD);
        assertThat(Puzzles.board(Puzzles.play(game, "U")).blank()).isEqualTo(8);
    }

    @ParameterizedTest
    @CsvSource({"false,1", "true,3"})
    void aHeldKeyRepeatsOnlyOnRequest(boolean repeat, int moves) {
        GameDriver game = Puzzles.practice(Puzzles.setup().set(Handling.REPEAT, repeat), BOARD);
        assertThat(game.press(Action.DOWN).seconds(1).number("moves")).isEqualTo(moves);
    }
}
