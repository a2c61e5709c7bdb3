package cabinet.runtime.collision;

import cabinet.api.Contacts;
import cabinet.api.Shape;
import cabinet.api.Terrain;

/** One body on its way through a terrain, and what has stopped it so far. One instance serves every body in turn. */
final class Motion {
    record Touches(boolean floor, boolean ceiling, boolean left, boolean right, boolean crushed) implements Contacts {}

    /** The most surfaces that one movement turns at. What is left of it after them is lost. */
    static final int MOST_TURNS = 32;

    private static final int[] WAYS_OUT = {0, -1, -1, 0, 1, 0, 0, 1};

    final TerrainSweep sweep = new TerrainSweep();
    final Path path = new Path();
    boolean floor;
    boolean ceiling;
    boolean left;
    boolean right;
    private boolean crushed;
    private Terrain terrain = new Terrain();

    void begin(Shape body, Terrain in) {
        path.of(body);
        terrain = in;
        floor = ceiling = left = right = crushed = false;
        sweep.begin(body);
    }

    /** Deals with what the body is already inside. */
    void free() {
        sweep.cast(path.by(0, 0), terrain);
        // A body that is on its way through a one-way slope would otherwise land on the tip of the slope's next tile.
        sweep.skipsOneWayTips = sweep.inOneWaySlope;
        crushed = sweep.inSolid && !pushOut();
    }

    Contacts end(Shape body) {
        body.moveTo(path.x, path.y);
        return new Touches(floor, ceiling, left, right, crushed);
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

    void slide(double dx, double dy, boolean reports) {
        double rest = 1;
        double normalX = 0;
        double normalY = 0;
        for (int turn = 0; turn < MOST_TURNS; turn++) {
            double into = dx * normalX + dy * normalY;
            if (!advance(rest * (dx - into * normalX), rest * (dy - into * normalY))) {
                return;
            }
            if (reports) {
                floor |= sweep.normalY <= -TerrainSweep.FLOOR;
                ceiling |= sweep.normalY >= TerrainSweep.FLOOR;
                left |= sweep.normalX >= TerrainSweep.FLOOR;
                right |= sweep.normalX <= -TerrainSweep.FLOOR;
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

    boolean findsFloor(double depth) {
        return sweep.cast(path.by(0, depth), terrain) && sweep.normalY <= -TerrainSweep.FLOOR;
    }

    /** Moves in a straight line until something is met, and returns whether something was. */
    boolean advance(double dx, double dy) {
        if (sweep.cast(path.by(dx, dy), terrain)) {
            arrive();
            return true;
        }
        path.from(path.x + dx, path.y + dy);
        return false;
    }

    /** Moves to the surface just found. The correction puts the body exactly on one that is level or upright. */
    void arrive() {
        double x = path.x + path.dx * sweep.time;
        double y = path.y + path.dy * sweep.time;
        double error = sweep.offset - (sweep.normalX * x + sweep.normalY * y);
        path.from(x + error * sweep.normalX, y + error * sweep.normalY);
    }
}
