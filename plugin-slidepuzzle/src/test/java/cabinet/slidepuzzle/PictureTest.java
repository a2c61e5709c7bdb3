package cabinet.slidepuzzle;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.runtime.testkit.Drawn;
import cabinet.runtime.testkit.GameDriver;
import cabinet.runtime.testkit.GameSetup;
import cabinet.slidepuzzle.view.Look;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PictureTest {
    @ParameterizedTest
    @EnumSource(Look.Animation.class)
    void animationMovesTheDrawingButNotTheResult(Look.Animation animation) {
        GameDriver game = Puzzles.practice(Puzzles.setup().set(Look.ANIMATION, animation), "1 2 3/4 5 6/0 7 8");
        double before = Puzzles.drawn(game, "7").x();
        double atOnce = Puzzles.drawn(Puzzles.play(game, "L"), "7").x();
        assertThat(game.text("board")).isEqualTo("1 2 3/4 5 6/7 0 8");

        double atRest = Puzzles.drawn(game.seconds(0.4), "7").x();
        assertThat(atRest).isEqualTo(Puzzles.drawn(game, "4").x());
        if (animation == Look.Animation.NONE) {
            assertThat(atOnce).isEqualTo(atRest);
        } else {
            assertThat(atOnce).isStrictlyBetween(atRest, before);
        }
    }

    @Test
    void reducedMotionSlidesNothing() {
        GameDriver game = Puzzles.play(Puzzles.practice(Puzzles.setup().reducedMotion(), "1 2 3/4 5 6/0 7 8"), "L");
        assertThat(Puzzles.drawn(game, "7").x())
                .isEqualTo(Puzzles.drawn(game, "4").x());
    }

    @Test
    void theFrameOfTheFinishShowsASolvedBoard() {
        GameDriver game = Puzzles.play(Puzzles.practice("1 2 3/4 5 6/7 0 8"), "L");
        assertThat(Puzzles.drawn(game, "8").x())
                .isEqualTo(Puzzles.drawn(game, "5").x());
        assertThat(Puzzles.drawn(game, "Solved!").color() >>> 24).isEqualTo(255);
    }

    @ParameterizedTest
    @EnumSource(Look.Tiles.class)
    void everySizeShowsEveryNumberAboveTheKeyBar(Look.Tiles tiles) {
        for (int[] size : new int[][] {{2, 2}, {20, 2}, {2, 20}, {7, 9}, {20, 20}}) {
            GameDriver game =
                    Puzzles.classic(size[0], size[1]).set(Look.TILES, tiles).start();
            assertThat(game.drawnTexts())
                    .containsAll(IntStream.range(1, size[0] * size[1])
                            .mapToObj(Integer::toString)
                            .toList());
            assertThat(game.draw())
                    .allMatch(shape -> shape.x() >= 0 && shape.x() < 1280 && shape.y() >= 0 && shape.y() < 672);
        }
    }

    @Test
    void fringesHaveColoursAndPlainTilesDoNot() {
        Set<Integer> plain = colors(Puzzles.setup().set(Look.TILES, Look.Tiles.PLAIN));
        Set<Integer> fringe = colors(Puzzles.setup());
        assertThat(fringe)
                .hasSizeGreaterThan(plain.size())
                .isNotEqualTo(colors(Puzzles.setup().colorBlind()));
    }

    private static Set<Integer> colors(GameSetup setup) {
        return setup.start().draw().stream().map(Drawn::color).collect(Collectors.toSet());
    }
}
