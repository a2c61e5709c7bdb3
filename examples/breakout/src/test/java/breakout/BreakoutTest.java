package breakout;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import breakout.Breakout.Move;
import cabinet.api.Outcome;
import cabinet.runtime.testkit.GameDriver;
import org.junit.jupiter.api.Test;

class BreakoutTest {
    private final GameDriver game = GameDriver.of(new BreakoutPlugin()).seed(1).start();

    @Test
    void thePaddleFollowsThePointerAsFarAsTheEdge() {
        assertEquals(400, game.point(400, 300).tick().decimal("paddle_x"));
        assertEquals(Court.LEFT + 60, game.point(-50, 300).tick().decimal("paddle_x"));
    }

    @Test
    void aStickPushedHalfWayMovesAtHalfTheSpeedOfAKey() {
        double byKey = game.press(Move.RIGHT).tick(20).decimal("paddle_x") - 640;
        game.release(Move.RIGHT).axis(Move.LEFT, 0.5).tick(20);
        assertEquals(640 + byKey / 2, game.decimal("paddle_x"), 0.5);
    }

    @Test
    void aServeBreaksOneBrickWithASound() {
        long bricks = game.number("bricks");
        game.click(640, 300);
        while (game.score() == 0 && game.ticks() < 600) game.tick();
        assertEquals(bricks - 1, game.number("bricks"));
        assertTrue(game.drawnTexts().contains("+10"));
        assertTrue(game.sounds().contains(game.assets().sound(Breakout.CHIME)));
    }

    @Test
    void threeMissesLose() {
        while (game.outcome() == null && game.ticks() < 20_000) {
            game.tap(Move.SERVE)
                    .point(game.decimal("ball_x") < 640 ? 1280 : 0, 0)
                    .tick(5);
        }
        assertEquals(Outcome.LOST, game.outcome());
        assertEquals(0, game.number("lives"));
    }

    @Test
    void aPlayerWhoNeverMissesWinsAndNoBallLeavesTheCourt() {
        while (game.outcome() == null && game.ticks() < 100_000) {
            double x = game.decimal("ball_x");
            assertTrue(x > Court.LEFT && x < Court.LEFT + Court.WIDTH && game.decimal("ball_y") > Court.TOP);
            game.tap(Move.SERVE).point(x + game.ticks() % 71 - 35, 0).tick(3);
        }
        assertEquals(Outcome.WON, game.outcome());
        game.assertReplays();
    }
}
