package cabinet.tetris;

import static cabinet.tetris.Games.bottomRow;
import static cabinet.tetris.Games.leftColumn;
import static cabinet.tetris.Games.load;
import static cabinet.tetris.Games.mode;
import static cabinet.tetris.Games.practice;
import static cabinet.tetris.Games.taps;
import static cabinet.tetris.Games.ticksUntilChange;
import static cabinet.tetris.rules.Action.HARD_DROP;
import static cabinet.tetris.rules.Action.HOLD;
import static cabinet.tetris.rules.Action.LEFT;
import static cabinet.tetris.rules.Action.RIGHT;
import static cabinet.tetris.rules.Action.ROTATE_CCW;
import static cabinet.tetris.rules.Action.ROTATE_CW;
import static cabinet.tetris.rules.Action.SOFT_DROP;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.runtime.testkit.GameDriver;
import cabinet.tetris.modes.Options;
import cabinet.tetris.rules.Action;
import cabinet.tetris.rules.Handling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandlingTest {
    @Test
    void eventsOfOneTickApplyInOrderAndNoneIsLost() {
        assertThat(leftColumn(taps(practice("", "T"), LEFT, LEFT))).isEqualTo(1);
        GameDriver game = taps(practice("", "TIO"), LEFT, ROTATE_CW, HARD_DROP, RIGHT, RIGHT, RIGHT, HARD_DROP, LEFT);
        assertThat(game.text("field")).isEqualTo("___T______/___TT_____/___T__IIII");
        assertThat(game.text("cells")).isEqualTo("3,19;4,19;3,20;4,20");
    }

    @Test
    void nothingLocksWithoutCollide() {
        GameDriver game = load(mode("practice").withoutCollide(), "XXX____XXX", "I");
        assertThat(taps(game, HARD_DROP).seconds(1).number("pieces")).isZero();
        assertThat(taps(practice("XXX____XXX", "I"), HARD_DROP).number("lines")).isEqualTo(1);
    }

    @Test
    void repeatsFollowDasAndArr() {
        GameDriver game = practice("", "T").press(RIGHT).tick();
        assertThat(leftColumn(game)).isEqualTo(4);
        assertThat(ticksUntilChange(game, "cells")).isEqualTo(40);
        assertThat(ticksUntilChange(game, "cells")).isEqualTo(8);
    }

    @Test
    void aDirectionHeldThroughTheCountdownPutsEveryPieceAtTheWall() {
        GameDriver game = mode("sprint").set(Options.ARR, 0).start().press(LEFT).seconds(2);
        assertThat(leftColumn(game)).isZero();
        assertThat(leftColumn(taps(game, HARD_DROP))).isZero();
        assertThat(leftColumn(taps(game, HOLD))).isZero();
    }

    @Test
    void theLaterDirectionWinsAndTheOtherResumes() {
        GameDriver game = load(mode("practice").set(Options.ARR, 0), "", "O");
        assertThat(leftColumn(game.press(LEFT).seconds(0.5))).isZero();
        assertThat(leftColumn(game.press(RIGHT).seconds(0.5))).isEqualTo(8);
        assertThat(leftColumn(game.release(RIGHT).tick())).isZero();
    }

    @Test
    void dcdPausesRepeatsAfterASpawnButNotForTheFirstPiece() {
        GameDriver game =
                mode("sprint").set(Options.ARR, 0).set(Options.DCD, 100).start();
        assertThat(leftColumn(game.press(LEFT).seconds(2))).isZero();
        assertThat(leftColumn(taps(game, HARD_DROP))).isPositive();
        assertThat(ticksUntilChange(game, "cells")).isEqualTo(24);
    }

    @Test
    void softDropMultipliesGravityScoresAndNeverLocks() {
        GameDriver game = practice("", "T").press(SOFT_DROP).seconds(0.5);
        assertThat(bottomRow(game)).isEqualTo(9);
        assertThat(game.seconds(5).score()).isEqualTo(19);
        assertThat(game.number("pieces")).isZero();
        assertThat(bottomRow(taps(practice("", "T"), SOFT_DROP))).isEqualTo(18);
        assertThat(bottomRow(taps(load(mode("practice").set(Options.SDF, 0), "", "T"), SOFT_DROP)))
                .isZero();
    }

    @Test
    void holdSwapsOnceAPiece() {
        GameDriver game = taps(practice("", "TIOS"), ROTATE_CW, HOLD, HOLD);
        assertThat(game.facts()).containsEntry("hold", "T").containsEntry("piece", "I");
        assertThat(taps(game, HARD_DROP, HOLD).facts())
                .containsEntry("hold", "O")
                .containsEntry("cells", "3,19;4,19;5,19;4,20");
    }

    @Test
    void keysDownAtSpawnHoldFirstAndThenTurn() {
        GameDriver game = mode("marathon").start();
        String queue = game.text("queue");
        game.press(ROTATE_CW).press(HOLD).seconds(2);
        assertThat(game.text("hold")).isEqualTo(queue.substring(0, 1));
        assertThat(game.text("cells"))
                .isEqualTo(taps(practice("", queue.substring(1)), ROTATE_CW).text("cells"));
    }

    @ParameterizedTest
    @CsvSource({"HELD, 18", "UNUSED, 19", "OFF, 19"})
    void aTurnKeyStillDownFromTheLastPieceActsOnlyIfWanted(Handling.Initial initial, int bottom) {
        GameDriver game = load(mode("practice").set(Options.INITIAL, initial), "", "TT");
        assertThat(bottomRow(taps(game.press(ROTATE_CW), HARD_DROP))).isEqualTo(bottom);
    }

    @Test
    void aHardDropJustAfterATimedLockIsIgnored() {
        GameDriver game = load(mode("practice").set(Options.GRAVITY, 20), "", "OO");
        ticksUntilChange(game, "pieces");
        assertThat(taps(game, HARD_DROP).number("pieces")).isEqualTo(1);
        assertThat(taps(game.seconds(0.1), HARD_DROP).number("pieces")).isEqualTo(2);
    }

    @Test
    void finesseCountsOnlyKeysBeyondTheShortestRoute() {
        assertThat(faults("", "O", LEFT, LEFT)).isZero();
        assertThat(faults("", "O", LEFT, LEFT, LEFT))
                .as("hold left, and one back")
                .isEqualTo(1);
        assertThat(faults("", "T", LEFT, RIGHT)).isEqualTo(1);
        assertThat(faults("", "T", ROTATE_CW, ROTATE_CW, ROTATE_CW)).isEqualTo(1);
        assertThat(faults("", "S", ROTATE_CCW, RIGHT))
                .as("the other turn lands there")
                .isEqualTo(1);
        assertThat(faults("XXXX______", "O", SOFT_DROP)).isZero();
        assertThat(faults("XXXX______/XXX___XXXX/XXXX_XXXXX", "T", ROTATE_CW, SOFT_DROP, ROTATE_CW))
                .isZero();
        assertThat(faults("XXXX______/XXX___XXXX/XXXX_XXXXX", "T", LEFT, RIGHT, ROTATE_CW, SOFT_DROP, ROTATE_CW))
                .isEqualTo(1);
    }

    private static long faults(String field, String piece, Action... keys) {
        return taps(taps(load(mode("practice").set(Options.SDF, 0), field, piece), keys), HARD_DROP)
                .number("finesse");
    }
}
