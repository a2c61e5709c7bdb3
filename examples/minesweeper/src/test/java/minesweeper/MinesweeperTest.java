package minesweeper;

import static minesweeper.MinesweeperPlugin.HEIGHT;
import static minesweeper.MinesweeperPlugin.MINES;
import static minesweeper.MinesweeperPlugin.WIDTH;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cabinet.api.Outcome;
import cabinet.runtime.testkit.GameDriver;
import minesweeper.Minesweeper.Move;
import org.junit.jupiter.api.Test;

class MinesweeperTest {
    /** The middle of the field, and a cell's size, in the 5 by 5 games played here. */
    private static final int X = 640, Y = 372, CELL = 60;

    private static GameDriver small(int mines, long seed) {
        return GameDriver.of(new MinesweeperPlugin())
                .mode("custom")
                .set(WIDTH, 5)
                .set(HEIGHT, 5)
                .set(MINES, mines)
                .seed(seed)
                .start();
    }

    @Test
    void theFirstClickIsSafeEvenInTheFullestField() {
        for (int seed = 0; seed < 10; seed++) {
            assertEquals(Outcome.WON, small(16, seed).click(X, Y).tick().outcome());
        }
    }

    @Test
    void oneMoreMineIsRefused() {
        Exception refusal = assertThrows(RuntimeException.class, () -> small(17, 0));
        assertTrue(refusal.getMessage().contains("Too many mines"));
    }

    @Test
    void theClockStartsAtTheFirstClick() {
        GameDriver game = small(15, 0).seconds(5).click(10, 10).seconds(5);
        assertEquals(0, game.score());
        assertEquals(2000, game.click(X, Y).tick().seconds(2).score());
    }

    @Test
    void aFlagGuardsItsCell() {
        GameDriver game = small(15, 0).tap(Move.FLAG).tap(Move.OPEN).tick();
        assertEquals(0, game.number("opened"));
        assertEquals(9, game.tap(Move.FLAG).tap(Move.OPEN).tick().number("opened"));
    }

    @Test
    void aChordNeedsItsFlagsAndTrustsThem() {
        // A 2 above the middle has one free cell among the three over it. Flagging the left two is right or wrong.
        int wins = 0, losses = 0;
        for (int seed = 0; seed < 60; seed++) {
            GameDriver game = small(15, seed).click(X, Y).tick();
            if (game.text("field").charAt(7) != '2') continue;
            game.rightClick(X - CELL, Y - 2 * CELL).click(X, Y - CELL).tick();
            assertNull(game.outcome());
            game.rightClick(X, Y - 2 * CELL).click(X, Y - CELL).tick().assertReplays();
            if (game.outcome() == Outcome.WON) wins++;
            if (game.outcome() == Outcome.LOST) losses++;
        }
        assertTrue(wins > 0 && losses > 0);
    }

    @Test
    void keysMoveTheCursorAroundTheEdge() {
        GameDriver game = small(15, 0);
        for (int step = 0; step < 3; step++) game.tap(Move.LEFT).tick();
        assertEquals(14, game.tap(Move.FLAG).tick().text("field").indexOf('F'));
    }

    @Test
    void theCoversFadeAwayWithinHalfASecond() {
        GameDriver game = small(15, 0).click(X, Y).tick();
        int whileCovered = game.draw().size();
        assertEquals(whileCovered - 2 * 9, game.seconds(0.5).draw().size());
    }

    @Test
    void aKeyBringsBackTheCursorThatThePointerTookAway() {
        GameDriver game = small(15, 0).point(5, 5);
        assertEquals(0, game.tap(Move.OPEN).tick().number("opened"));
        assertEquals(9, game.tap(Move.OPEN).tick().number("opened"));
    }
}
