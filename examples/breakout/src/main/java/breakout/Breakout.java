package breakout;

import breakout.Court.Ball;
import breakout.Court.Brick;
import breakout.Court.Burst;
import cabinet.api.Assets;
import cabinet.api.Canvas;
import cabinet.api.Click;
import cabinet.api.Collisions;
import cabinet.api.Dice;
import cabinet.api.Effects;
import cabinet.api.Facts;
import cabinet.api.Game;
import cabinet.api.Hit;
import cabinet.api.Input;
import cabinet.api.Outcome;
import cabinet.api.Setup;
import cabinet.api.Shape;
import cabinet.api.Sound;
import cabinet.api.Tone;
import cabinet.api.Tone.Wave;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;

/** The rules. */
public final class Breakout implements Game {
    enum Move {
        LEFT,
        RIGHT,
        SERVE
    }

    static final int TICK_RATE = 120;
    static final Tone CHIME =
            Tone.of(Wave.SINE, 523, 0.18).with(Tone.of(Wave.NOISE, 4000, 0.03).volume(0.3), 0);
    private static final double PADDLE_SPEED = 7.5, TOP_SPEED = 7, WIDEST_ANGLE = 1.05;

    private final Court court = new Court();
    private final List<String> walls;
    private final Effects effects;
    private final Dice dice;
    private final Sound knock, chime, miss, fanfare;
    private long tick;
    private int bestRally;

    @Inject
    Breakout(Setup setup, Effects effects, Assets assets) {
        this.effects = effects;
        dice = setup.dice("serves");
        walls = List.of(assets.text("walls.txt").split("\n\n"));
        knock = assets.sound(Tone.slide(Wave.TRIANGLE, 260, 190, 0.07));
        chime = assets.sound(CHIME);
        miss = assets.sound(Tone.slide(Wave.SAW, 220, 55, 0.5).volume(0.4));
        fanfare = assets.sound(Tone.arpeggio(Wave.TRIANGLE, 0.1, 0.4, 523, 659, 784, 1047));
        nextWall();
    }

    @Override
    public void update(Input input) {
        tick = input.tick();
        court.bursts.removeIf(burst -> tick - burst.tick() > TICK_RATE);
        if (input.pointerMoved()) court.paddle.moveTo(input.pointerX(), court.paddle.y());
        court.paddle.moveBy(PADDLE_SPEED * input.axis(Move.LEFT, Move.RIGHT), 0);
        if (court.serving && (input.pressed(Move.SERVE) || input.pressed(Click.LEFT))) {
            court.serving = false;
            court.balls.get(0).aim(dice.between(0.2, 0.5) * (dice.chance(0.5) ? 1 : -1));
            effects.play(knock);
        }
    }

    @Override
    public void collide(Collisions collisions) {
        if (effects.finished()) return;
        collisions.keepInside(court.paddle, court.inside);
        if (court.serving) {
            court.balls.get(0).shape.moveTo(court.paddle.x(), court.paddle.top() - 9);
            return;
        }
        for (Ball ball : List.copyOf(court.balls)) fly(ball, collisions);
        court.balls.removeIf(ball -> ball.shape.top() > Court.TOP + Court.HEIGHT);
        if (court.bricks.isEmpty()) {
            effects.play(fanfare);
            if (court.wall < walls.size()) nextWall();
            else effects.finish(Outcome.WON);
        } else if (court.balls.isEmpty()) {
            effects.play(miss);
            effects.rumble(0, 0.8, 0.3);
            if (--court.lives > 0) nextBall();
            else effects.finish(Outcome.LOST);
        }
    }

    /** Sweeps a ball through its tick, bounce by bounce, so that no speed can carry it through anything. */
    private void fly(Ball ball, Collisions collisions) {
        double distance = court.speed;
        for (int bounces = 0; bounces < 4; bounces++) {
            List<Shape> solids = new ArrayList<>();
            court.bricks.forEach(brick -> solids.add(brick.shape()));
            solids.addAll(court.edges);
            if (ball.dy > 0) solids.add(court.paddle);
            Hit hit = collisions.sweep(ball.shape, ball.dx * distance, ball.dy * distance, solids);
            double free = hit == null ? distance : distance * hit.time();
            ball.shape.moveBy(ball.dx * free, ball.dy * free);
            distance -= free;
            if (hit == null) return;
            if (solids.get(hit.index()).equals(court.paddle)) {
                bat(ball);
            } else {
                bounce(ball, hit);
                if (hit.index() < court.bricks.size()) strike(hit.index());
                else effects.play(knock, 0.4, 1.5);
            }
        }
    }

    /** The further from the paddle's middle, the wider the angle: this is how the player aims. */
    private void bat(Ball ball) {
        double offset = (ball.shape.x() - court.paddle.x()) / (court.paddle.width() / 2);
        ball.aim(WIDEST_ANGLE * Math.max(-1, Math.min(1, offset)));
        court.rally = 0;
        effects.play(knock);
        effects.rumble(0, 0.3, 0.05);
    }

    private static void bounce(Ball ball, Hit hit) {
        double into = ball.dx * hit.normalX() + ball.dy * hit.normalY();
        ball.dx -= 2 * into * hit.normalX();
        ball.dy -= 2 * into * hit.normalY();
        // A corner can leave the ball nearly level, and it would then take minutes to come down.
        if (Math.abs(ball.dy) < 0.28) {
            ball.dx = Math.copySign(0.96, ball.dx);
            ball.dy = Math.copySign(0.28, ball.dy);
        }
    }

    private void strike(int index) {
        Brick brick = court.bricks.remove(index);
        if (brick.armoured()) {
            court.bricks.add(new Brick(brick.shape(), brick.row(), false, false));
            effects.play(knock, 0.8, 3);
            return;
        }
        bestRally = Math.max(bestRally, ++court.rally);
        court.bursts.add(new Burst(brick, 10 * court.rally, tick));
        court.score += 10 * court.rally;
        court.speed = Math.min(TOP_SPEED, court.speed + 0.025);
        effects.score(court.score);
        effects.play(chime, 0.7, Math.min(3, 0.875 + court.rally / 8.0));
        if (brick.holdsBall()) {
            Ball freed = new Ball(brick.shape().x(), brick.shape().y());
            freed.aim(dice.between(-0.6, 0.6));
            court.balls.add(freed);
        }
    }

    private void nextWall() {
        court.build(walls.get(court.wall++));
        nextBall();
    }

    private void nextBall() {
        court.balls.clear();
        court.balls.add(new Ball(court.paddle.x(), court.paddle.top() - 9));
        court.speed = 3.2 + 0.4 * court.wall;
        court.rally = 0;
        court.serving = true;
    }

    @Override
    public void render(Canvas canvas) {
        Picture.draw(canvas, court, walls.size());
        canvas.showKeys("Move", Move.LEFT, Move.RIGHT);
        canvas.showKeys("Serve", Move.SERVE);
    }

    @Override
    public void report(Facts facts) {
        facts.put("wall", court.wall).label("Wall").put("best_rally", bestRally).label("Best rally");
        facts.put("lives", court.lives).put("bricks", court.bricks.size()).put("paddle_x", court.paddle.x());
        Shape lowest = court.paddle;
        for (int i = 0; i < court.balls.size(); i++) {
            Shape ball = court.balls.get(i).shape;
            if (i == 0 || ball.y() > lowest.y()) lowest = ball;
        }
        facts.put("balls", court.balls.size()).put("ball_x", lowest.x()).put("ball_y", lowest.y());
    }
}
