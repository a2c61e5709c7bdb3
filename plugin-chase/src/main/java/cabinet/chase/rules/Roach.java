package cabinet.chase.rules;

import cabinet.api.Collisions;
import cabinet.api.Shape;
import org.jspecify.annotations.Nullable;

/** One roach. It lies still and harmless while it hatches, so that none appears without warning. */
public final class Roach extends Mover {
    public static final int HATCH_TICKS = 75;

    // A pouncer's round: it turns to the angel, holds its aim, and leaps.
    private static final int AIM_FROM = 70;
    private static final int LEAP_FROM = 115;
    private static final int ROUND = 160;

    private final Breed breed;
    private final double speed;
    private final @Nullable Roach mother;
    // A nymph's place in the brood, from its mother.
    private final double placeX;
    private final double placeY;
    private double headingX;
    private double headingY;
    private int age = -HATCH_TICKS;
    private boolean near;
    private boolean banished;

    Roach(Breed breed, double x, double y, double angle, double pace, @Nullable Roach mother) {
        super(x, y, breed.radius);
        this.breed = breed;
        this.speed = breed.speed * pace;
        this.mother = mother;
        placeX = mother == null ? 0 : x - mother.body().x();
        placeY = mother == null ? 0 : y - mother.body().y();
        headingX = StrictMath.cos(angle);
        headingY = StrictMath.sin(angle);
    }

    public void move(Shape angel) {
        age++;
        Shape target = mother == null ? angel : mother.body();
        double dx = target.x() + placeX - body().x();
        double dy = target.y() + placeY - body().y();
        if (breed != Breed.POUNCER || age % ROUND < AIM_FROM) {
            turnTo(dx, dy);
        }
        // A nymph dawdles near its place and hurries when left behind, so a brood trails its mother loosely.
        double haste = mother == null ? 1 : Math.min(1.3, 0.35 + length(dx, dy) / 150);
        double stride = running() ? speed * haste : 0;
        step(headingX * stride, headingY * stride);
    }

    private void turnTo(double dx, double dy) {
        double aside = (headingX * dy - headingY * dx) / Math.max(1, length(dx, dy));
        boolean behind = headingX * dx + headingY * dy < 0;
        double turn = breed.agility * (behind ? Math.copySign(1, aside) : aside);
        double x = headingX - headingY * turn;
        double y = headingY + headingX * turn;
        headingX = x / length(x, y);
        headingY = y / length(x, y);
    }

    public void bounceInside(Collisions collisions, Shape floor) {
        double x = body().x();
        double y = body().y();
        // A pouncer slides along the wall instead, as it must not leave the line that it showed.
        if (collisions.keepInside(body(), floor) && breed != Breed.POUNCER) {
            headingX = body().x() == x ? headingX : Math.copySign(headingX, body().x() - x);
            headingY = body().y() == y ? headingY : Math.copySign(headingY, body().y() - y);
        }
    }

    /** Parts two roaches that overlap. The one that is larger, or holds its line, stays where it is. */
    void jostle(Roach other) {
        double dx = body().x() - other.body().x();
        double dy = body().y() - other.body().y();
        double distance = length(dx, dy);
        double overlap = breed.radius + other.breed.radius - distance;
        if (overlap > 0 && distance > 0) {
            double push = Math.min(overlap / 2, 2) / distance;
            giveWay(other, dx * push, dy * push);
            other.giveWay(this, -dx * push, -dy * push);
        }
    }

    private void giveWay(Roach other, double dx, double dy) {
        if (breed == Breed.NYMPH || (breed == Breed.HUNTER && other.breed == Breed.HUNTER)) {
            body().moveBy(dx, dy);
        }
    }

    /**
     * Notes whether the roach is in the angel's aura, and returns true as it leaves. A nymph counts as it enters, so
     * that a brood which corners her also gives her the means to break out.
     */
    public boolean passes(boolean nearNow) {
        boolean closeCall = breed == Breed.NYMPH ? nearNow && !near : near && !nearNow;
        near = nearNow;
        return closeCall;
    }

    void banish() {
        banished = true;
    }

    /** A brood goes with its mother. */
    boolean banished() {
        return banished || (mother != null && mother.banished);
    }

    public Breed breed() {
        return breed;
    }

    public double speed() {
        return speed;
    }

    /** Returns the ticks since it hatched, which are negative until then. */
    public int age() {
        return age;
    }

    public boolean hatched() {
        return age >= 0;
    }

    public boolean running() {
        return hatched() && (breed != Breed.POUNCER || age % ROUND >= LEAP_FROM);
    }

    public boolean justPounced() {
        return breed == Breed.POUNCER && age % ROUND == LEAP_FROM;
    }

    /** Returns how far the leap that it has aimed will still take it, or 0. */
    public double leapAhead() {
        boolean aimed = breed == Breed.POUNCER && age % ROUND >= AIM_FROM;
        return aimed ? speed * (ROUND - Math.max(LEAP_FROM, age % ROUND + 1)) : 0;
    }

    public double headingX() {
        return headingX;
    }

    public double headingY() {
        return headingY;
    }
}
