package cabinet.chase.rules;

import static cabinet.chase.rules.Breed.HUNTER;
import static cabinet.chase.rules.Breed.NYMPH;
import static cabinet.chase.rules.Breed.POUNCER;
import static cabinet.chase.rules.Breed.RUNNER;

import cabinet.api.Collisions;
import cabinet.api.Dice;
import cabinet.api.Shape;
import java.util.ArrayList;
import java.util.List;

/** All the roaches, and when more of them come. This is where the two modes differ. */
public final class Nest {
    /**
     * A mode's recipe.
     *
     * @param breeds the order in which they come, round and round
     * @param fewest how many grown roaches there always are
     * @param most how many there can be
     * @param brood the nymphs of each
     * @param interval the ticks between two hatchings, at first
     * @param pace the factor on their speeds, at first
     */
    private record Recipe(List<Breed> breeds, int fewest, int most, int brood, int interval, double pace) {}

    private static final Recipe SURVIVAL =
            new Recipe(List.of(HUNTER, RUNNER, RUNNER, POUNCER, RUNNER, HUNTER, RUNNER), 1, 100, 0, 130, 1);
    private static final Recipe SWARM =
            new Recipe(List.of(HUNTER, RUNNER, RUNNER, RUNNER, RUNNER), 5, 16, 400, 480, 0.5);

    /** No roach hatches nearer to the angel. */
    public static final double SAFE_DISTANCE = 240;

    /** After this many ticks roaches come twice as often, and new ones are a quarter faster. */
    private static final double DOUBLING = 90.0 * Kitchen.SECOND;

    private final Recipe recipe;
    private final Dice dice;
    private final Angel angel;
    private final List<Roach> roaches = new ArrayList<>();
    private final List<Shape> bodies = new ArrayList<>();
    private int hatchings;
    private int grown;
    private double due;

    private Nest(Recipe recipe, Dice dice, Angel angel) {
        this.recipe = recipe;
        this.dice = dice;
        this.angel = angel;
        while (grown < recipe.fewest) {
            hatch(0);
        }
    }

    public static Nest survival(Dice dice, Angel angel) {
        return new Nest(SURVIVAL, dice, angel);
    }

    public static Nest swarm(Dice dice, Angel angel) {
        return new Nest(SWARM, dice, angel);
    }

    /** Returns a list that follows the roaches as they come and go. */
    public List<Roach> roaches() {
        return roaches;
    }

    /** Adds a roach if one is due, and returns whether it did. */
    public boolean grow(long tick) {
        boolean wanted = grown < recipe.fewest || (tick >= due && grown < recipe.most);
        if (wanted) {
            hatch(tick);
        }
        return wanted;
    }

    private void hatch(long tick) {
        double pressure = tick / DOUBLING;
        due = tick + recipe.interval / (1 + pressure);
        double pace = recipe.pace * (1 + pressure / 4);
        double spread = 1.45 * NYMPH.radius * Math.sqrt(recipe.brood);
        Shape spot = spot(spread);
        Breed breed = recipe.breeds.get(hatchings++ % recipe.breeds.size());
        Roach mother = new Roach(breed, spot.x(), spot.y(), anyAngle(), pace, null);
        for (int i = 0; i < recipe.brood; i++) {
            double angle = anyAngle();
            double away = spread * Math.sqrt(dice.between(0, 1));
            double x = spot.x() + away * StrictMath.cos(angle);
            double y = spot.y() + away * StrictMath.sin(angle);
            add(new Roach(NYMPH, x, y, angle, pace * dice.between(0.7, 1.3), mother));
        }
        add(mother);
    }

    private Shape spot(double radius) {
        double margin = radius + 32;
        while (true) {
            double x = dice.between(margin, Kitchen.WIDTH - margin);
            double y = dice.between(Kitchen.TOP + margin, Kitchen.BOTTOM - margin);
            if (Mover.length(x - angel.body().x(), y - angel.body().y()) > SAFE_DISTANCE + radius) {
                return Shape.circle(x, y, radius);
            }
        }
    }

    private double anyAngle() {
        return dice.between(0, 2 * Math.PI);
    }

    private void add(Roach roach) {
        roaches.add(roach);
        bodies.add(roach.body());
        grown += roach.breed() == NYMPH ? 0 : 1;
    }

    /** Keeps roaches from piling up on one spot, without testing each against every other. */
    public void jostle(Collisions collisions) {
        collisions.pairs(bodies, (first, second) -> roaches.get(first).jostle(roaches.get(second)));
    }

    /** Removes the roaches that a light reaches, and returns them. */
    public List<Roach> banish(Collisions collisions, Shape light) {
        List<Roach> before = List.copyOf(roaches);
        for (Roach roach : before) {
            if (collisions.overlap(roach.body(), light)) {
                roach.banish();
            }
        }
        roaches.clear();
        bodies.clear();
        grown = 0;
        before.stream().filter(roach -> !roach.banished()).forEach(this::add);
        return before.stream().filter(Roach::banished).toList();
    }
}
