package cabinet.chase.rules;

import cabinet.api.Shape;
import org.jspecify.annotations.Nullable;

/** The reward for flying close: once charged, it sends out a ring of light that banishes roaches. */
public final class Halo {
    /** The charge of one pip, which one grown roach gives, or this many nymphs. */
    public static final int PIP = 8;

    public static final int PIPS = 5;
    public static final double REACH = 240;
    public static final double GROWTH = 12;

    private int charge;
    private @Nullable Shape light;

    /** Adds charge, and returns whether that lit a pip. */
    public boolean gain(int amount) {
        int before = pips();
        charge = Math.min(PIP * PIPS, charge + amount);
        return pips() > before;
    }

    /** Spends a full charge on a light around a body, and returns whether there was one to spend. */
    public boolean release(Shape around) {
        if (!ready()) {
            return false;
        }
        charge = 0;
        light = Shape.circle(around.x(), around.y(), 4 * GROWTH);
        return true;
    }

    public void spread() {
        if (light != null) {
            double radius = light.width() / 2 + GROWTH;
            light = radius > REACH ? null : Shape.circle(light.x(), light.y(), radius);
        }
    }

    public @Nullable Shape light() {
        return light;
    }

    /** Returns the charge, from 0 to 1. */
    public double charge() {
        return (double) charge / (PIP * PIPS);
    }

    public int pips() {
        return charge / PIP;
    }

    public boolean ready() {
        return pips() == PIPS;
    }
}
