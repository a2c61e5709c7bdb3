package cabinet.runtime.collision;

import cabinet.api.Contacts;
import cabinet.api.Hit;
import cabinet.api.HostAccess;
import cabinet.api.Polygon;
import cabinet.api.Shape;
import cabinet.api.Terrain;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Answers a run's questions about terrains, whose moving shapes act on each body once a tick. Nothing about a body is remembered from one tick to the next. */
final class Mover {

    private final Motion motion = new Motion();
    private final Walking walking = new Walking(motion);
    private final TerrainSweep sweep = motion.sweep;
    private final Obstacle part = new Obstacle();
    private final Path path = motion.path;
    private final Map<Terrain, Set<Shape>> carried = new HashMap<>();

    void beginTick() {
        carried.clear();
    }

    /** Has a terrain take the places of its shapes, once a tick, and returns the bodies that they have acted on since. */
    private Set<Shape> follow(Terrain used) {
        return carried.computeIfAbsent(used, first -> {
            HostAccess.parts(first).forEach(HostAccess.Part::follow);
            return new HashSet<>();
        });
    }

    boolean overlap(Shape shape, Terrain in) {
        follow(in);
        sweep.begin(shape);
        sweep.cast(path.of(shape), in);
        return sweep.inSolid || sweep.inOneWay;
    }

    boolean overlap(Shape shape, Polygon polygon) {
        part.set(polygon, 0, 0, false).trace(path.of(shape));
        return part.inside;
    }

    @Nullable
    Hit ray(double x, double y, double dx, double dy, Terrain in) {
        follow(in);
        return sweep.ray(x, y, dx, dy, in);
    }

    Contacts move(Shape body, double dx, double dy, Terrain in) {
        begin(body, dx, dy, in, false);
        motion.slide(dx, dy, true);
        return motion.end(body);
    }

    Contacts walk(Shape body, double dx, double dy, Terrain in) {
        begin(body, dx, dy, in, true);
        walking.walk(body.height(), dx, dy);
        return motion.end(body);
    }

    boolean drop(Shape body, Terrain in) {
        begin(body, 0, 0, in, true);
        boolean drops = walking.drop(body.height());
        motion.end(body);
        return drops;
    }

    private void begin(Shape body, double dx, double dy, Terrain in, boolean rides) {
        if (!path.of(body).by(dx, dy).isFinite()) {
            throw new IllegalArgumentException(
                    "A body at " + body.x() + ", " + body.y() + " cannot move by " + dx + ", " + dy);
        }
        motion.begin(body, in);
        Set<Shape> actedOn = follow(in);
        if (!HostAccess.parts(in).isEmpty() && actedOn.add(body)) {
            yieldToParts(body, in, rides);
        }
        motion.free();
    }

    /** Lets the shapes that have moved since the last tick carry or push the body. */
    private void yieldToParts(Shape body, Terrain terrain, boolean mayRide) {
        boolean rides = mayRide;
        for (HostAccess.Part moved : HostAccess.parts(terrain)) {
            double dx = moved.x - moved.previousX;
            double dy = moved.y - moved.previousY;
            if ((dx == 0 && dy == 0) || moved.shape.equals(body) || !Double.isFinite(dx + dy)) {
                continue;
            }
            sweep.carrier = moved.shape;
            part.set(moved.shape, moved.previousX, moved.previousY, moved.oneWay);
            if (rides && part.trace(path.by(0, Walking.STANDING)) && part.normalY <= -TerrainSweep.FLOOR) {
                rides = false;
                motion.slide(dx, dy, false);
            } else if (part.trace(path.by(-dx, -dy)) && sweep.stops(part)) {
                double push = (1 - part.time) * (dx * part.normalX + dy * part.normalY);
                motion.slide(push * part.normalX, push * part.normalY, false);
            }
        }
        sweep.carrier = null;
    }
}
