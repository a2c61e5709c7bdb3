package cabinet.slidepuzzle.play;

import cabinet.slidepuzzle.rules.Direction;
import java.util.ArrayDeque;
import java.util.Deque;

/** The latest slides and bumps, for the drawing to animate. The rules never read it, so animation cannot change them. */
public final class Trail {
    /** The tile of a bump that shakes the whole tray. */
    public static final int WHOLE_TRAY = 0;

    /** Longer than the slowest animation. */
    private static final double KEPT_SECONDS = 0.5;

    /** Something that happened to a tile, {@code at} seconds into the run. */
    public record Mark(int tile, Direction direction, boolean bump, double at) {}

    private final Deque<Mark> marks = new ArrayDeque<>();
    private final int tickRate;
    private long ticks;

    Trail(int tickRate) {
        this.tickRate = tickRate;
    }

    void tick() {
        ticks++;
        while (!marks.isEmpty() && marks.getFirst().at() < seconds(0) - KEPT_SECONDS) {
            marks.removeFirst();
        }
    }

    void add(int tile, Direction direction, boolean bump) {
        marks.addLast(new Mark(tile, direction, bump, seconds(0)));
    }

    void clear() {
        marks.clear();
    }

    /** Returns the time since the run began, a fraction of a tick after the last one. It runs on after the finish. */
    public double seconds(double blend) {
        return (ticks + blend) / tickRate;
    }

    public Iterable<Mark> marks() {
        return marks;
    }
}
