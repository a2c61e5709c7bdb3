package breakout;

import breakout.Court.Ball;
import breakout.Court.Brick;
import breakout.Court.Burst;
import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Dice;
import cabinet.api.Shape;
import cabinet.api.TextStyle;
import java.util.List;

/** Draws the court, and changes nothing. */
final class Picture {
    private static final List<Integer> ROW_COLORS =
            List.of(0xFFC77DFF, 0xFFFF6B81, 0xFFFF9F5A, 0xFFFFD75E, 0xFF6FDC8C, 0xFF4FD1E0, 0xFF5B9DFF, 0xFF8F87FF);
    private static final TextStyle CAPTION =
            TextStyle.of(15).medium().centered().spaced(0.12);
    private static final TextStyle FIGURE = TextStyle.of(44).bold().centered().evenDigits();
    private static final TextStyle NOTE = TextStyle.of(20).medium().centered();

    private Picture() {}

    static void draw(Canvas canvas, Court court, int walls) {
        figure(canvas, "SCORE", Integer.toString(court.score), 125, 70);
        figure(canvas, "RALLY", "×" + Math.max(1, court.rally), 125, 190);
        figure(canvas, "WALL", court.wall + "/" + walls, 1155, 70);
        figure(canvas, "LIVES", "", 1155, 190);
        for (int life = 0; life < 3; life++) {
            canvas.circle(1123 + 32 * life, 232, 10, life < court.lives ? Colors.ACCENT : Colors.RAISED);
        }
        canvas.roundRect(Court.LEFT - 4, Court.TOP - 4, Court.WIDTH + 8, Court.HEIGHT + 4, 10, Colors.PANEL);
        canvas.outline(Court.LEFT - 4, Court.TOP - 4, Court.WIDTH + 8, Court.HEIGHT + 4, 10, 2, Colors.LINE);
        canvas.push();
        canvas.clip(Court.LEFT, Court.TOP, Court.WIDTH, Court.HEIGHT - 2);
        for (Brick brick : court.bricks) brick(canvas, brick);
        for (Burst burst : court.bursts) burst(canvas, burst);
        for (Ball ball : court.balls) ball(canvas, ball);
        Shape paddle = court.paddle;
        canvas.roundRect(paddle.left(), paddle.top(), paddle.width(), paddle.height(), 8, Colors.ACCENT);
        canvas.pop();
        if (court.serving) {
            canvas.text(
                    "Click or press " + canvas.keyLabel(Breakout.Move.SERVE) + " to serve",
                    640,
                    480,
                    NOTE,
                    Colors.MUTED);
        }
    }

    private static void figure(Canvas canvas, String caption, String value, double x, double y) {
        canvas.text(caption, x, y, CAPTION, Colors.MUTED);
        canvas.text(value, x, y + 42, FIGURE, Colors.TEXT);
    }

    private static void brick(Canvas canvas, Brick brick) {
        Shape shape = brick.shape();
        double x = shape.left() + 2, y = shape.top() + 2, width = shape.width() - 4, height = shape.height() - 4;
        canvas.roundRect(x, y, width, height, 5, brick.armoured() ? Colors.MUTED : color(brick));
        canvas.roundRect(x + 4, y + 3, width - 8, 3, 1.5, Colors.fade(Colors.WHITE, 0.35));
        if (brick.armoured()) canvas.outline(x, y, width, height, 5, 2, Colors.TEXT);
        if (brick.holdsBall()) {
            canvas.circle(shape.x(), shape.y(), 9, Colors.PANEL);
            canvas.circle(shape.x(), shape.y(), 6, Colors.WHITE);
        }
    }

    /** The shards have no state: each frame works them out anew from the tick at which the brick broke. */
    private static void burst(Canvas canvas, Burst burst) {
        double seconds = canvas.secondsSince(burst.tick());
        Shape shape = burst.brick().shape();
        int color = Colors.fade(color(burst.brick()), 1 - seconds * 1.5);
        canvas.text("+" + burst.points(), shape.x(), shape.y(), NOTE, color);
        if (canvas.reducedMotion()) return;
        Dice dice = new Dice(burst.tick());
        for (int shard = 0; shard < 12; shard++) {
            double x = shape.x() + dice.between(-1, 1) * (24 + 150 * seconds);
            double y = shape.y() + dice.between(-140, 80) * seconds + 500 * seconds * seconds;
            canvas.roundRect(x, y, 6, 6, 2, color);
        }
    }

    private static void ball(Canvas canvas, Ball ball) {
        Shape shape = ball.shape;
        for (int back = 1; back <= 5 && !canvas.reducedMotion(); back++) {
            canvas.circle(
                    shape.x() - 5 * back * ball.dx,
                    shape.y() - 5 * back * ball.dy,
                    8 - back,
                    Colors.fade(Colors.WHITE, 0.14));
        }
        canvas.fill(shape, Colors.WHITE);
    }

    private static int color(Brick brick) {
        return ROW_COLORS.get(brick.row() % ROW_COLORS.size());
    }
}
