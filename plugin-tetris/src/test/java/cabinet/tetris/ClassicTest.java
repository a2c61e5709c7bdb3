package cabinet.tetris;

import static cabinet.tetris.Games.bottomRow;
import static cabinet.tetris.Games.leftColumn;
import static cabinet.tetris.Games.mode;
import static cabinet.tetris.Games.playing;
import static cabinet.tetris.Games.taps;
import static cabinet.tetris.Games.ticksUntil;
import static cabinet.tetris.Games.ticksUntilChange;
import static cabinet.tetris.rules.Action.HARD_DROP;
import static cabinet.tetris.rules.Action.HOLD;
import static cabinet.tetris.rules.Action.LEFT;
import static cabinet.tetris.rules.Action.ROTATE_180;
import static cabinet.tetris.rules.Action.SOFT_DROP;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.runtime.testkit.GameDriver;
import cabinet.tetris.modes.Options;
import cabinet.tetris.rules.ClassicWell;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassicTest {
    private static GameDriver at(int level) {
        return playing(mode("classic").set(Options.CLASSIC_LEVEL, level));
    }

    private static long frames(int ticks) {
        return Math.round(ticks * 60.0988 / 240);
    }

    @ParameterizedTest
    @CsvSource({"0, 48", "8, 8", "9, 6", "12, 5", "15, 4", "18, 3", "19, 2", "28, 2", "29, 1"})
    void rowsFallByTheFrameTable(int level, int framesPerRow) {
        GameDriver game = at(level);
        ticksUntilChange(game, "cells");
        int from = bottomRow(game);
        assertThat(frames(ticksUntil(game, () -> bottomRow(game) == from - 10))).isEqualTo(10L * framesPerRow);
    }

    @Test
    void thereIsOnePreviewAndNoHoldHardDropOrHalfTurn() {
        GameDriver game = at(0);
        String cells = game.text("cells");
        assertThat(cells).contains("5,19");
        assertThat(taps(game, HOLD, HARD_DROP, ROTATE_180).text("cells")).isEqualTo(cells);
        assertThat(game.text("queue")).hasSize(1);
    }

    @Test
    void repeatsComeAfterSixteenFramesAndThenEverySix() {
        GameDriver game = at(0).press(LEFT).tick();
        assertThat(frames(ticksUntilChange(game, "cells"))).isBetween(15L, 16L);
        assertThat(frames(ticksUntilChange(game, "cells"))).isEqualTo(6);
    }

    @Test
    void softDropPaysARowBarsShiftsAndEndsWithThePiece() {
        GameDriver game = at(0);
        int column = leftColumn(game);
        int rows = bottomRow(game);
        assertThat(leftColumn(game.press(SOFT_DROP).tap(LEFT).tick())).isEqualTo(column);
        assertThat(frames(ticksUntilChange(game, "pieces"))).isEqualTo(2L * (rows + 1));
        assertThat(game.score()).isEqualTo(rows);
        assertThat(frames(ticksUntilChange(game, "piece"))).isEqualTo(10);
        assertThat(frames(ticksUntilChange(game, "cells"))).isEqualTo(48);
    }

    @ParameterizedTest
    @CsvSource({"0, 10", "5, 60", "12, 100"})
    void theFirstLevelUpDependsOnTheStartAndClearsPayByLevel(int level, int lines) {
        GameDriver game = mode("classic")
                .set(Options.CLASSIC_LEVEL, level)
                .set(Options.AUTOPLAY, true)
                .start();
        while (game.number("level") == level) {
            long linesBefore = game.number("lines");
            long scoreBefore = game.score();
            assertThat(linesBefore).isLessThan(lines);
            assertThat(game.tick(40).outcome()).isNull();
            long pay = List.of(0, 40, 100, 300, 1200).get((int) (game.number("lines") - linesBefore));
            assertThat(game.score() - scoreBefore - pay * (game.number("level") + 1))
                    .isBetween(0L, 19L);
        }
        assertThat(game.number("lines")).isGreaterThanOrEqualTo(lines);
    }

    @Test
    void aBlockedShiftChargesTheRepeatAndTheChargeOutlivesThePiece() {
        GameDriver game = at(19).press(LEFT);
        ticksUntilChange(game, "pieces");
        ticksUntilChange(game, "piece");
        int column = leftColumn(game);
        assertThat(frames(ticksUntil(game, () -> leftColumn(game) < column))).isEqualTo(1);
    }

    @Test
    void theEntryDelayGrowsWithTheHeightOfTheLock() {
        GameDriver game = at(29);
        List<Long> delays = new ArrayList<>();
        for (int piece = 0; piece < 10 && game.outcome() == null; piece++) {
            ticksUntilChange(game, "pieces");
            delays.add(frames(ticksUntil(game, () -> !game.text("piece").isEmpty() || game.outcome() != null)));
        }
        assertThat(delays).isSorted().containsOnly(10L, 12L, 14L, 16L, 18L);
    }

    @Test
    void aPieceFollowsItselfOnceInTwentyEight() {
        Dice dice = new Dice(1);
        int repeats = 0;
        for (int trial = 0; trial < 14_000; trial++) {
            ClassicWell well = new ClassicWell(dice, 0);
            well.resume();
            repeats += well.falling().piece() == well.queue().peek(0) ? 1 : 0;
        }
        assertThat(repeats).isBetween(430, 570);
    }
}
