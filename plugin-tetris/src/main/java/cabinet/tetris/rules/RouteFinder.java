package cabinet.tetris.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the shortest sequence of strokes after which a hard drop gives a wanted placement. Not for two threads. */
public final class RouteFinder {
    /** A box can stick out this far past the left wall and the floor. */
    private static final int MARGIN = 2;

    private static final int STATES = 4 << 10;

    private final Field field;
    private final FallingPiece probe;
    private final Stroke[] strokes;
    private final boolean sinking;
    private final long[] seen = new long[STATES / Long.SIZE];
    private final short[] states = new short[STATES];
    private final short[] parents = new short[STATES];
    private final byte[] strokeInto = new byte[STATES];

    /** With {@code sinking}, the piece falls to the floor after every stroke, as it does at the highest speeds. */
    public RouteFinder(Field field, RotationSystem system, List<Stroke> strokes, boolean sinking) {
        this.field = field;
        this.probe = new FallingPiece(field, system);
        this.strokes = strokes.toArray(new Stroke[0]);
        this.sinking = sinking;
    }

    /** Returns the strokes from a start to a footprint with at least the given spin, or null if none lead there. */
    public @Nullable List<Stroke> find(Placement start, long footprint, Spin spin) {
        return find(start, footprint, spin, Integer.MAX_VALUE);
    }

    /** Like the other {@code find}, but gives up on routes of more than {@code longest} strokes. */
    public @Nullable List<Stroke> find(Placement start, long footprint, Spin spin, int longest) {
        return search(start, longest, () -> arrived(footprint, spin));
    }

    /** Shows the visitor the piece after a hard drop from everywhere that it can get to, perhaps more than once. */
    public void forEachLanding(Placement start, Consumer<FallingPiece> visitor) {
        FallingPiece landed = new FallingPiece(field, probe.system());
        search(start, Integer.MAX_VALUE, () -> {
            if (probe.grounded()) {
                visitor.accept(probe);
            } else {
                landed.put(probe.piece(), probe.orientation(), probe.x(), probe.y() - probe.rowsToFloor());
                visitor.accept(landed);
            }
            return false;
        });
    }

    private @Nullable List<Stroke> search(Placement start, int longest, BooleanSupplier arrived) {
        Arrays.fill(seen, 0);
        probe.put(start);
        sinkIfNeeded();
        if (arrived.getAsBoolean()) {
            return new ArrayList<>();
        }
        int count = enqueue(0, 0, 0);
        int length = 1;
        int lengthEndsAt = count;
        for (int next = 0; next < count; next++) {
            if (next == lengthEndsAt) {
                length++;
                lengthEndsAt = count;
            }
            if (length > longest) {
                break;
            }
            int state = states[next];
            for (int stroke = 0; stroke < strokes.length; stroke++) {
                probe.put(start.piece(), state >> 10, (state >> 6 & 15) - MARGIN, (state & 63) - MARGIN);
                if (strokes[stroke].apply(probe)) {
                    sinkIfNeeded();
                    if (arrived.getAsBoolean()) {
                        return route(next, stroke);
                    }
                    count = enqueue(count, next, stroke);
                }
            }
        }
        return null;
    }

    private void sinkIfNeeded() {
        if (sinking) {
            Stroke.SINK.apply(probe);
        }
    }

    private boolean arrived(long footprint, Spin spin) {
        if (spin != Spin.NONE) {
            return probe.footprint() == footprint && probe.spin().compareTo(spin) >= 0;
        }
        return Form.sameColumns(probe.footprint(), footprint)
                && probe.form().footprint(probe.x(), probe.y() - probe.rowsToFloor()) == footprint;
    }

    private int enqueue(int count, int parent, int stroke) {
        int state = probe.orientation() << 10 | (probe.x() + MARGIN) << 6 | (probe.y() + MARGIN);
        if ((seen[state >> 6] >>> state & 1) != 0) {
            return count;
        }
        seen[state >> 6] |= 1L << state;
        states[count] = (short) state;
        parents[count] = (short) parent;
        strokeInto[count] = (byte) stroke;
        return count + 1;
    }

    private List<Stroke> route(int last, int finalStroke) {
        List<Stroke> route = new ArrayList<>();
        route.add(strokes[finalStroke]);
        for (int at = last; at != 0; at = parents[at]) {
            route.add(strokes[strokeInto[at]]);
        }
        Collections.reverse(route);
        return route;
    }
}
