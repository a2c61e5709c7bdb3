package keepsake;

import cabinet.api.Assets;
import cabinet.api.Canvas;
import cabinet.api.Catalog;
import cabinet.api.Collisions;
import cabinet.api.Colors;
import cabinet.api.Dice;
import cabinet.api.Effects;
import cabinet.api.Event;
import cabinet.api.Facts;
import cabinet.api.Game;
import cabinet.api.GamePlugin;
import cabinet.api.Hit;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Listing;
import cabinet.api.Mask;
import cabinet.api.Option;
import cabinet.api.Outcome;
import cabinet.api.Ranking;
import cabinet.api.Setup;
import cabinet.api.Shape;
import cabinet.api.Sound;
import cabinet.api.TextStyle;
import cabinet.api.Times;
import cabinet.api.Tone;
import cabinet.api.*;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.pf4j.Extension;

/** A plugin as written for Cabinet 1.0.0. Its facts depend on dice, sweeps, pairs, masks, key repeat and answers. */
public final class Keepsake implements Game {
    enum Move { LEFT, RIGHT, SERVE, THINK }

    static final Option<Integer> BALLS = Option.range("balls", "Balls", 1, 20, 8).help("How many bounce about.");
    static final Option<Integer> SPEED = Option.range("speed", "Speed", 1, 20, 9).unit("units").handling();
    static final Option<Boolean> GRID = Option.toggle("grid", "Grid", true).cosmetic();

    @Extension
    public static final class Plugin implements GamePlugin {
        @Override public void describe(Catalog catalog) {
            Listing game = catalog.add("keepsake", "Keepsake", Keepsake.class)
                    .description("Balls in a box.")
                    .size(640, 360)
                    .tickRate(120)
                    .action(Move.LEFT, "Left", Key.LEFT, Key.PAD_STICK_LEFT)
                    .action(Move.RIGHT, "Right", Key.RIGHT, Key.PAD_STICK_RIGHT)
                    .action(Move.SERVE, "Serve", Key.SPACE, Key.PAD_SOUTH)
                    .action(Move.THINK, "Think", Key.H)
                    .option(SPEED)
                    .option(GRID)
                    .require(run -> run.get(BALLS) != 13, "Not thirteen.");
            game.mode("box", "Box", "Twenty seconds").ranking(Ranking.POINTS).stages(3).option(BALLS);
        }
    }

    private final Shape room = Shape.box(320, 180, 640, 360);
    private final Shape bat = Shape.box(320, 330, 90, 12);
    private final List<Shape> walls = List.of(
            Shape.box(320, -10, 680, 20), Shape.box(320, 370, 680, 20), Shape.box(-10, 180, 20, 400), Shape.box(650, 180, 20, 400));
    private final List<Shape> balls = new ArrayList<>();
    private final List<double[]> speeds = new ArrayList<>();
    private final Mask marks = new Mask(16, 9);
    private final Effects effects;
    private final Dice dice;
    private final Sound knock;
    private final int speed;
    private long bounces, meetings, repeats, marked;
    private String answer = "";

    @Inject Keepsake(Setup setup, Effects effects, Assets assets) {
        this.effects = effects;
        dice = setup.dice("balls");
        speed = setup.get(SPEED, 0);
        knock = assets.sound(Tone.slide(Tone.Wave.TRIANGLE, 400, 900, 0.05).volume(0.5));
        for (int i = 0; i < setup.get(BALLS) + setup.stage(); i++) {
            balls.add(Shape.circle(dice.between(40, 600), dice.between(40, 200), 12));
            speeds.add(new double[] {dice.between(-70, 70) / 7.0, dice.between(10, 70) / 7.0});
        }
        effects.startClock();
    }

    @Override public void update(Input input) {
        bat.moveBy(speed * input.axis(Move.LEFT, Move.RIGHT), 0);
        if (input.repeated(Move.LEFT)) repeats++;
        for (Event event : input.events()) {
            if (event.isPress(Move.SERVE)) {
                effects.undoPoint();
                marks.set(dice.below(16), dice.below(9), true);
                if (marks.get(dice.below(16), dice.below(9))) marked++;
            } else if (event.isPress(Move.THINK)) {
                long asked = bounces;
                effects.ask("half", workshop -> Long.toString(asked / 2));
            } else if (event.isAnswer("half")) {
                answer = event.text();
            }
        }
        if (input.tick() == 20 * 120) {
            effects.stars(2);
            effects.remember("bounces", Long.toString(bounces));
            effects.finish(Outcome.WON);
        }
    }

    @Override public void collide(Collisions collisions) {
        collisions.keepInside(bat, room);
        for (int i = 0; i < balls.size(); i++) {
            Shape ball = balls.get(i);
            double[] step = speeds.get(i);
            Hit hit = collisions.sweep(ball, step[0], step[1], walls);
            double free = hit == null ? 1 : hit.time();
            ball.moveBy(step[0] * free, step[1] * free);
            if (hit != null) {
                double into = step[0] * hit.normalX() + step[1] * hit.normalY();
                step[0] -= 2 * into * hit.normalX();
                step[1] -= 2 * into * hit.normalY();
                effects.play(knock);
            }
            if (collisions.overlap(ball, bat)) effects.score(++bounces);
        }
        collisions.pairs(balls, (first, second) -> meetings = (meetings * 31 + first * 7L + second) % 1_000_003);
    }

    @Override public void render(Canvas canvas) {
        if (canvas.get(GRID)) canvas.outline(0, 0, 640, 360, 8, 2, Colors.LINE);
        for (Shape ball : balls) canvas.fill(ball, Colors.ACCENT);
        canvas.fill(bat, Colors.GOOD);
        canvas.text(Times.format(canvas.clockMillis()), 620, 24, TextStyle.of(20).right().evenDigits(), Colors.TEXT);
        canvas.showKeys("Move", Move.LEFT, Move.RIGHT);
    }

    @Override public void report(Facts facts) {
        facts.put("bounces", bounces).label("Bounces").put("meetings", meetings).put("repeats", repeats)
                .put("marked", marked).put("answer", answer).put("x", balls.get(0).x()).put("bat", bat.x());
    }
}
