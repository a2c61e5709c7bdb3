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

/** Moves bodies through terrains. Nothing about a body is remembered from one tick to the next. */
final class Mover {
    record Touches(boolean floor, boolean ceiling, boolean left, boolean right, boolean crushed) implements Contacts {}

    private static final double FLOOR = TerrainSweep.FLOOR;
    private static final double STEEPEST = Math.sqrt(1 - FLOOR * FLOOR) / FLOOR;
    /** A body stands on a floor that is this near, in units. */
    private static final double STANDING = 0x1p-10;
    /** The bump that a walk gets over, as a part of the body's height. Shapes drawn by hand never line up exactly. */
    private static final double STEP = 1.0 / 16;
    /** How far a drop sinks, as a part of the body's height: enough to stay ahead of a lift that is going down. */
    private static final double DROP = 1.0 / 4;
    /** The most surfaces that one movement turns at. What is left of it after them is lost. */
    private static final int MOST_TURNS = 32;

    private static final int[] WAYS_OUT = {0, -1, -1, 0, 1, 0, 0, 1};

    private final TerrainSweep sweep = new TerrainSweep();
    private final Obstacle part = new Obstacle();
    private final Path path = new Path();
    private final Map<Terrain, Set<Shape>> carried = new HashMap<>();

    private Terrain terrain = new Terrain();
    private double height;
    private boolean floor;
    private boolean ceiling;
    private boolean left;
    private boolean right;
    private boolean crushed;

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
        slide(dx, dy, true);
        return end(body);
    }

    Contacts walk(Shape body, double dx, double dy, Terrain in) {
        begin(body, dx, dy, in, true);
        // Rising before going across, and falling after it, lets a jump that is only just enough reach a ledge.
        if (dy < 0) {
            ceiling = isStopped(dy);
            goAcross(dx, 0, false);
        } else if (findsFloor(STANDING)) {
            double startY = path.y;
            goAcross(dx, slope(), true);
            floor = findsFloor(Math.max(0, startY - path.y) + Math.abs(dx) * STEEPEST + height * STEP);
            if (floor) {
                arrive();
            } else {
                floor = isStopped(dy);
            }
        } else {
            goAcross(dx, 0, false);
            floor = isStopped(dy);
        }
        return end(body);
    }

    boolean drop(Shape body, Terrain in) {
        begin(body, 0, 0, in, true);
        boolean stands = findsFloor(STANDING);
        sweep.skipsOneWay = true;
        boolean drops = stands && !findsFloor(STANDING);
        if (drops) {
            advance(0, height * DROP);
        }
        end(body);
        return drops;
    }

    private void begin(Shape body, double dx, double dy, Terrain in, boolean rides) {
        if (!path.of(body).by(dx, dy).isFinite()) {
            throw new IllegalArgumentException(
                    "A body at " + body.x() + ", " + body.y() + " cannot move by " + dx + ", " + dy);
        }
        terrain = in;
        height = body.height();
        floor = ceiling = left = right = crushed = false;
        sweep.begin(body);
        Set<Shape> actedOn = follow(in);
        if (!HostAccess.parts(in).isEmpty() && actedOn.add(body)) {
            yieldToParts(body, rides);
        }
        sweep.cast(path.by(0, 0), terrain);
        // A body that is on its way through a one-way slope would otherwise land on the tip of the slope's next tile.
        sweep.skipsOneWayTips = sweep.inOneWaySlope;
        crushed = sweep.inSolid && !pushOut();
    }

    private Contacts end(Shape body) {
        body.moveTo(path.x, path.y);
        return new Touches(floor, ceiling, left, right, crushed);
    }

    /** Lets the shapes that have moved since the last tick carry or push the body. */
    private void yieldToParts(Shape body, boolean mayRide) {
        boolean rides = mayRide;
        for (HostAccess.Part moved : HostAccess.parts(terrain)) {
            double dx = moved.x - moved.previousX;
            double dy = moved.y - moved.previousY;
            if ((dx == 0 && dy == 0) || moved.shape.equals(body) || !Double.isFinite(dx + dy)) {
                continue;
            }
            sweep.carrier = moved.shape;
            part.set(moved.shape, moved.previousX, moved.previousY, moved.oneWay);
            if (rides && part.trace(path.by(0, STANDING)) && part.normalY <= -FLOOR) {
                rides = false;
                slide(dx, dy, false);
            } else if (part.trace(path.by(-dx, -dy)) && sweep.stops(part)) {
                double push = (1 - part.time) * (dx * part.normalX + dy * part.normalY);
                slide(push * part.normalX, push * part.normalY, false);
            }
        }
        sweep.carrier = null;
    }

    /** Takes the shortest straight way out of all solids, and returns whether one is within half the body's size. */
    private boolean pushOut() {
        double x = path.x;
        double y = path.y;
        double shortest = Geometry.NEVER;
        double freeX = x;
        double freeY = y;
        for (int way = 0; way < WAYS_OUT.length; way += 2) {
            int dx = WAYS_OUT[way];
            int dy = WAYS_OUT[way + 1];
            double limit = (dx == 0 ? path.coreY : path.coreX) + path.radius + Obstacle.SKIN;
            double distance = 0;
            for (int turn = 0; turn < MOST_TURNS && distance <= limit && distance < shortest; turn++) {
                sweep.cast(path.from(x + dx * distance, y + dy * distance).by(dx, dy), terrain);
                if (!sweep.inSolid) {
                    shortest = distance;
                    freeX = path.x;
                    freeY = path.y;
                }
                distance += sweep.leaves;
            }
        }
        path.from(freeX, freeY);
        return shortest < Geometry.NEVER;
    }

    private void slide(double dx, double dy, boolean reports) {
        double rest = 1;
        double normalX = 0;
        double normalY = 0;
        for (int turn = 0; turn < MOST_TURNS; turn++) {
            double into = dx * normalX + dy * normalY;
            if (!advance(rest * (dx - into * normalX), rest * (dy - into * normalY))) {
                return;
            }
            if (reports) {
                floor |= sweep.normalY <= -FLOOR;
                ceiling |= sweep.normalY >= FLOOR;
                left |= sweep.normalX >= FLOOR;
                right |= sweep.normalX <= -FLOOR;
            }
            if (isCorner(dx, dy, normalX, normalY)) {
                return;
            }
            rest *= 1 - sweep.time;
            normalX = sweep.normalX;
            normalY = sweep.normalY;
        }
    }

    /** Returns whether sliding along the surface just met would lead back into the one before it. */
    private boolean isCorner(double dx, double dy, double earlierX, double earlierY) {
        double into = dx * sweep.normalX + dy * sweep.normalY;
        return (dx - into * sweep.normalX) * earlierX + (dy - into * sweep.normalY) * earlierY < 0;
    }

    private void goAcross(double dx, double firstSlope, boolean stands) {
        double rest = dx;
        double slope = firstSlope;
        for (int turn = 0; turn < MOST_TURNS && rest != 0; turn++) {
            double startX = path.x;
            if (!advance(rest, rest * slope)) {
                return;
            } else if (sweep.normalY <= -FLOOR) {
                slope = slope();
            } else if (slope * dx < 0 && findsFloor(Math.abs(path.x - startX) * STEEPEST) && sweep.time > 0) {
                // The body ran on upwards past the crest of a slope, and met something that it can pass under.
                arrive();
                slope = slope();
            } else if (stands && stepsUp(rest - (path.x - startX))) {
                slope = slope();
            } else {
                left = dx < 0;
                right = dx > 0;
                return;
            }
            rest -= path.x - startX;
        }
    }

    private boolean stepsUp(double dx) {
        double x = path.x;
        double y = path.y;
        // A walk that ends right at a bump must still find that it is no wall. The next turn takes the excess back.
        double across = Math.copySign(Math.max(Math.abs(dx), 2 * STANDING), -sweep.normalX);
        advance(0, -height * STEP);
        advance(across, 0);
        if (Math.abs(path.x - x) > STANDING && findsFloor(height * STEP + STANDING)) {
            arrive();
            return true;
        }
        path.from(x, y);
        return false;
    }

    /** Goes up or down, sliding past what is too steep to be a floor or a ceiling. Returns whether the body was stopped. */
    private boolean isStopped(double dy) {
        double rest = dy;
        double normalX = 0;
        double normalY = 0;
        for (int turn = 0; turn < MOST_TURNS; turn++) {
            if (!advance(-rest * normalY * normalX, rest * (1 - normalY * normalY))) {
                return false;
            } else if (Math.abs(sweep.normalY) >= FLOOR || sweep.normalX * normalX < 0) {
                return true;
            }
            rest *= 1 - sweep.time;
            normalX = sweep.normalX;
            normalY = sweep.normalY;
        }
        return false;
    }

    private boolean findsFloor(double depth) {
        return sweep.cast(path.by(0, depth), terrain) && sweep.normalY <= -FLOOR;
    }

    /** Returns how far the floor just found falls for each unit to the right. */
    private double slope() {
        return -sweep.normalX / sweep.normalY;
    }

    /** Moves in a straight line until something is met, and returns whether something was. */
    private boolean advance(double dx, double dy) {
        if (sweep.cast(path.by(dx, dy), terrain)) {
            arrive();
            return true;
        }
        path.from(path.x + dx, path.y + dy);
        return false;
    }

    /** Moves to the surface just found. The correction puts the body exactly on one that is level or upright. */
    private void arrive() {
        double x = path.x + path.dx * sweep.time;
        double y = path.y + path.dy * sweep.time;
        double error = sweep.offset - (sweep.normalX * x + sweep.normalY * y);
        path.from(x + error * sweep.normalX, y + error * sweep.normalY);
    }
}
