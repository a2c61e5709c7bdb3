package cabinet.chase;

import cabinet.api.Assets;
import cabinet.api.Canvas;
import cabinet.api.Collisions;
import cabinet.api.Effects;
import cabinet.api.Facts;
import cabinet.api.Game;
import cabinet.api.GamePlugin;
import cabinet.api.Input;
import cabinet.api.Setup;
import cabinet.api.Shape;
import cabinet.chase.rules.Action;
import cabinet.chase.rules.Angel;
import cabinet.chase.rules.Kitchen;
import cabinet.chase.rules.Roach;
import cabinet.runtime.testkit.GameDriver;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Dodges with the keys, to judge the difficulty. Like a person it chooses only now and then, and expects every roach to
 * keep its course.
 */
final class Bot {
    private static final int FORESIGHT = 30;

    private final GameDriver driver;
    private final Chase chase;
    private final int ticksPerChoice;
    private final double daring;
    private final Set<Action> held = EnumSet.noneOf(Action.class);
    private final StringBuilder script = new StringBuilder();
    private long scriptedTicks;
    private double leash = Kitchen.WIDTH;

    /** Chase, as a plugin that lets the bot see the game. */
    public static final class Watched implements Game {
        private static final ThreadLocal<Chase> LATEST = new ThreadLocal<>();
        private final Chase chase;

        @Inject
        Watched(Setup setup, Effects effects, Assets assets) {
            chase = new Chase(setup, effects, assets);
            LATEST.set(chase);
        }

        @Override
        public void update(Input input) {
            chase.update(input);
        }

        @Override
        public void collide(Collisions collisions) {
            chase.collide(collisions);
        }

        @Override
        public void render(Canvas canvas) {
            chase.render(canvas);
        }

        @Override
        public void report(Facts facts) {
            chase.report(facts);
        }
    }

    /** Makes a bot that seeks close calls as much as {@code daring} says, from 0 to 1. */
    Bot(String mode, long seed, int ticksPerChoice, double daring) {
        GamePlugin watched =
                catalog -> new ChasePlugin().describe((id, title, game) -> catalog.add(id, title, Watched.class));
        driver = GameDriver.of(watched).mode(mode).seed(seed).start();
        chase = Watched.LATEST.get();
        this.ticksPerChoice = ticksPerChoice;
        this.daring = daring;
    }

    /** Makes it shy of going further than this to the left or right of the middle. */
    Bot stayingWithin(double distance) {
        leash = distance;
        return this;
    }

    GameDriver driver() {
        return driver;
    }

    List<Roach> roaches() {
        return chase.nest.roaches();
    }

    /** Returns what it has pressed so far, as a script for {@code cabinet run}. */
    String script() {
        catchUp();
        return script.toString();
    }

    private void catchUp() {
        if (driver.ticks() > scriptedTicks) {
            script.append("wait ").append(driver.ticks() - scriptedTicks).append('\n');
            scriptedTicks = driver.ticks();
        }
    }

    GameDriver playUntil(double seconds) {
        while (!chase.angel.caught() && driver.ticks() < seconds * Kitchen.SECOND) {
            choose();
            driver.tick(ticksPerChoice);
        }
        return driver;
    }

    private void choose() {
        List<Roach> near = roaches().stream()
                .filter(roach -> distance(roach, 0, 0, 0) < 420)
                .toList();
        int best = IntStream.range(0, 9)
                .boxed()
                .min(Comparator.comparingDouble(way -> cost(near, way % 3 - 1, way / 3 - 1)))
                .orElseThrow();
        hold(Action.LEFT, best % 3 == 0);
        hold(Action.RIGHT, best % 3 == 2);
        hold(Action.UP, best / 3 == 0);
        hold(Action.DOWN, best / 3 == 2);
        long crowd =
                near.stream().filter(roach -> distance(roach, 0, 0, 0) < 180).count();
        hold(Action.SHINE, chase.halo.ready() && crowd >= (roaches().size() > 1000 ? 300 : 3));
    }

    private double cost(List<Roach> near, int wayX, int wayY) {
        Shape body = chase.angel.body();
        double speed = Angel.SPEED / Math.max(1, Math.hypot(wayX, wayY));
        double cost = 0;
        for (int ticks = 3; ticks <= FORESIGHT; ticks += 3) {
            double x = Math.max(32, Math.min(Kitchen.WIDTH - 32, body.x() + wayX * speed * ticks));
            double y = Math.max(Kitchen.TOP + 30, Math.min(Kitchen.BOTTOM - 30, body.y() + wayY * speed * ticks));
            double gap = 300;
            for (Roach roach : near) {
                gap = Math.min(gap, distance(roach, x - body.x(), y - body.y(), ticks) - body.width() / 2);
            }
            double fear = 2000 * Math.exp(-Math.max(0, gap) / 9)
                    + (chase.halo.ready() ? 0.3 : 1) * 60 * (1 - 2 * daring) * Math.exp(-gap / 90);
            double homesickness = Math.pow((x - Kitchen.floor().x()) / 130, 2)
                    + Math.pow((y - Kitchen.floor().y()) / 70, 2);
            double strayed = Math.max(0, Math.abs(x - Kitchen.floor().x()) - leash);
            cost += (fear + homesickness + 3 * strayed) / ticks;
        }
        return cost;
    }

    /** Returns the distance from the angel, moved by (dx, dy), to a roach's edge after some ticks. */
    private double distance(Roach roach, double dx, double dy, int ticks) {
        double ahead = ticks
                * (roach.leapAhead() > 0
                        ? 6
                        : roach.running() ? Math.hypot(roach.x(1) - roach.x(0), roach.y(1) - roach.y(0)) : 0);
        double x = roach.x(1) + roach.headingX() * ahead - chase.angel.body().x() - dx;
        double y = roach.y(1) + roach.headingY() * ahead - chase.angel.body().y() - dy;
        return Math.sqrt(x * x + y * y) - roach.body().width() / 2;
    }

    private void hold(Action action, boolean down) {
        if (down ? held.add(action) : held.remove(action)) {
            if (down) {
                driver.press(action);
            } else {
                driver.release(action);
            }
            catchUp();
            script.append(down ? "press " : "release ")
                    .append(action.name().toLowerCase(Locale.ROOT))
                    .append('\n');
        }
    }
}
