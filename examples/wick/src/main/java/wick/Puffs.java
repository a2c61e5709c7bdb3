package wick;

import java.util.ArrayDeque;
import java.util.Deque;

/** Dust and sparks, which no rule reads. */
final class Puffs {
    private static final int LIFE_TICKS = 24;

    final Deque<Puff> alive = new ArrayDeque<>();
    private long now;

    /** @param kind a tag of the sheet {@code puff} */
    record Puff(String kind, double x, double y, long tick) {}

    void add(String kind, double x, double y) {
        alive.add(new Puff(kind, x, y, now));
    }

    void age(long tick) {
        now = tick;
        alive.removeIf(puff -> now - puff.tick > LIFE_TICKS);
    }
}
