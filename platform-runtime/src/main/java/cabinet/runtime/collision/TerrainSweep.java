package cabinet.runtime.collision;

import cabinet.api.Hit;
import cabinet.api.Shape;
import cabinet.api.Terrain;
import org.jspecify.annotations.Nullable;

/** Finds what a path begins in, and the first surface that stops it. Pieces that it begins in do not stop it. */
final class TerrainSweep {
    /** The least upward part of a floor's normal, which makes the steepest floor rise by 4 in 3. */
    static final double FLOOR = 0.6;

    private final TerrainSearch search = new TerrainSearch(this::consider);
    private Path path = new Path();

    // What to pass through, besides the pieces that the path begins in.
    @Nullable
    Shape body;

    @Nullable
    Shape carrier;

    boolean skipsOneWay;
    boolean skipsOneWayTips;

    // What the last cast found; see Obstacle.
    double time;
    double normalX;
    double normalY;
    double offset;
    boolean inSolid;
    boolean inOneWay;
    boolean inOneWaySlope;
    /** When the path has left all the solid pieces that it begins in. */
    double leaves;

    private double enters;
    private double almostEnters;

    /** Forgets what to pass through, but for a body that may itself be part of the terrain. */
    void begin(@Nullable Shape moving) {
        body = moving;
        carrier = null;
        skipsOneWay = false;
        skipsOneWayTips = false;
    }

    /** Returns whether anything stops a path. */
    boolean cast(Path cast, Terrain terrain) {
        path = cast;
        enters = Geometry.NEVER;
        leaves = 0;
        inSolid = false;
        inOneWay = false;
        inOneWaySlope = false;
        search.along(path, terrain);
        return enters < Geometry.NEVER;
    }

    private void consider(Obstacle obstacle) {
        if (obstacle.shape != null && (obstacle.shape.equals(body) || obstacle.shape.equals(carrier))) {
            return;
        }
        boolean meets = obstacle.trace(path);
        if (obstacle.inside && obstacle.oneWay) {
            inOneWay = true;
            inOneWaySlope |= obstacle.sloped;
        } else if (obstacle.inside) {
            inSolid = true;
            leaves = Math.max(leaves, obstacle.leaves);
        } else if (meets && stops(obstacle) && isFirst(obstacle)) {
            enters = obstacle.enters;
            almostEnters = obstacle.almostEnters;
            time = obstacle.time;
            normalX = obstacle.normalX;
            normalY = obstacle.normalY;
            offset = obstacle.offset;
        }
    }

    boolean stops(Obstacle met) {
        return !met.oneWay
                || (met.normalY <= -FLOOR && !skipsOneWay && !(skipsOneWayTips && met.sloped && met.metACorner()));
    }

    /**
     * A path gets past the skin of a true surface no later than past that of a seam behind it. Where it is at the same
     * time, the seam's piece is the one that it meets at a corner.
     */
    private boolean isFirst(Obstacle met) {
        return met.enters < enters || (met.enters == enters && met.almostEnters < almostEnters);
    }

    @Nullable
    Hit ray(double x, double y, double dx, double dy, Terrain terrain) {
        // Two rays are cast a hair apart and both must be stopped, so that a seam stops a ray and a graze does not.
        double length = Math.sqrt(dx * dx + dy * dy);
        double unitX = length > 0 ? dx / length : 0;
        double unitY = length > 0 ? dy / length : 1;
        Path line = new Path().by(dx, dy);
        Hit last = null;
        begin(null);
        for (int side = -4; side <= 4; side += 8) {
            boolean stopped =
                    cast(line.from(x - side * Obstacle.SKIN * unitY, y + side * Obstacle.SKIN * unitX), terrain);
            if (!stopped && !inSolid) {
                return null;
            }
            // Adding 0 turns -0.0 into 0.0.
            Hit hit = inSolid
                    ? new Sweep.Contact(0, 0.0 - unitX, 0.0 - unitY, 0)
                    : new Sweep.Contact(time, normalX + 0.0, normalY + 0.0, 0);
            last = last == null || hit.time() > last.time() || (hit.time() == last.time() && !inSolid) ? hit : last;
        }
        return last;
    }
}
