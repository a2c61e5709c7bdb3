package cabinet.tetris.rules;

import java.util.Collections;
import java.util.List;

/**
 * Judges whether a piece took more shifts and turns than the shortest route on the real field. Holding a direction is
 * one key. Soft drop is part of a route only for a tuck or spin, which cannot be made without it.
 */
final class Finesse {
    private static final List<Stroke> ALL_STROKES = List.of(Stroke.values());

    private final FallingPiece probe;
    private final RouteFinder fromAbove;
    private final RouteFinder fromAnywhere;
    private int keys;
    private boolean excused;

    Finesse(Field field) {
        probe = new FallingPiece(field, RotationSystem.SRS);
        List<Stroke> inTheAir =
                ALL_STROKES.stream().filter(stroke -> stroke != Stroke.SINK).toList();
        fromAbove = new RouteFinder(field, RotationSystem.SRS, inTheAir, false);
        fromAnywhere = new RouteFinder(field, RotationSystem.SRS, ALL_STROKES, false);
    }

    void restart() {
        keys = 0;
        excused = false;
    }

    /** Lets off a piece that did not start at the top of the field that it ends in. */
    void excuse() {
        excused = true;
    }

    void countKey() {
        keys++;
    }

    /** Judges a piece that is on the floor and not yet part of the field. */
    boolean wastedKeys(FallingPiece landed) {
        if (excused || keys == 0 || !probe.spawn(landed.piece())) {
            return false;
        }
        Placement start = probe.placement();
        Spin spin = landed.spin();
        if (spin == Spin.NONE && openToTheSky(landed, start)) {
            return fromAbove.find(start, landed.footprint(), spin, keys - 1) != null;
        }
        // One more stroke is allowed for the soft drop, which the count of keys leaves out.
        List<Stroke> route = fromAnywhere.find(start, landed.footprint(), spin, keys);
        return route != null && route.size() - Collections.frequency(route, Stroke.SINK) < keys;
    }

    private boolean openToTheSky(FallingPiece landed, Placement start) {
        probe.put(landed.piece(), landed.orientation(), landed.x(), Math.max(start.y(), landed.y()));
        return probe.fits() && probe.y() - probe.rowsToFloor() == landed.y();
    }
}
