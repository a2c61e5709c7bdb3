package cabinet.runtime.collision;

/** The rules of a body that is seen from the side: it keeps to floors, and goes across apart from up and down. */
final class Walking {
    private static final double FLOOR = TerrainSweep.FLOOR;
    private static final double STEEPEST = Math.sqrt(1 - FLOOR * FLOOR) / FLOOR;

    /** A body stands on a floor that is this near, in units. */
    static final double STANDING = 0x1p-10;

    /** The bump that a walk gets over, as a part of the body's height. Shapes drawn by hand never line up exactly. */
    private static final double STEP = 1.0 / 16;

    /** How far a drop sinks, as a part of the body's height: enough to stay ahead of a lift that is going down. */
    private static final double DROP = 1.0 / 4;

    private final Motion motion;
    private final Path path;
    private final TerrainSweep sweep;
    private double step;

    Walking(Motion motion) {
        this.motion = motion;
        path = motion.path;
        sweep = motion.sweep;
    }

    void walk(double height, double dx, double dy) {
        step = height * STEP;
        // Rising before going across, and falling after it, lets a jump that is only just enough reach a ledge.
        if (dy < 0) {
            motion.ceiling = isStopped(dy);
            goAcross(dx, 0, false);
        } else if (motion.findsFloor(STANDING)) {
            double startY = path.y;
            goAcross(dx, slope(), true);
            motion.floor = motion.findsFloor(Math.max(0, startY - path.y) + Math.abs(dx) * STEEPEST + step);
            if (motion.floor) {
                motion.arrive();
            } else {
                motion.floor = isStopped(dy);
            }
        } else {
            goAcross(dx, 0, false);
            motion.floor = isStopped(dy);
        }
    }

    boolean drop(double height) {

        boolean stands = motion.findsFloor(STANDING);
        sweep.skipsOneWay = true;
        boolean drops = stands && !motion.findsFloor(STANDING);
        if (drops) {
            motion.advance(0, height * DROP);
        }

        return drops;
    }

    private void goAcross(double dx, double firstSlope, boolean stands) {
        double rest = dx;
        double slope = firstSlope;
        for (int turn = 0; turn < Motion.MOST_TURNS && rest != 0; turn++) {
            double startX = path.x;
            if (!motion.advance(rest, rest * slope)) {
                return;
            } else if (sweep.normalY <= -FLOOR) {
                slope = slope();
            } else if (slope * dx < 0 && motion.findsFloor(Math.abs(path.x - startX) * STEEPEST) && sweep.time > 0) {
                // The body ran on upwards past the crest of a slope, and met something that it can pass under.
                motion.arrive();
                slope = slope();
            } else if (stands && stepsUp(rest - (path.x - startX))) {
                slope = slope();
            } else {
                motion.left = dx < 0;
                motion.right = dx > 0;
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
        motion.advance(0, -step);
        motion.advance(across, 0);
        if (Math.abs(path.x - x) > STANDING && motion.findsFloor(step + STANDING)) {
            motion.arrive();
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
        for (int turn = 0; turn < Motion.MOST_TURNS; turn++) {
            if (!motion.advance(-rest * normalY * normalX, rest * (1 - normalY * normalY))) {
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

    /** Returns how far the floor just found falls for each unit to the right. */
    private double slope() {
        return -sweep.normalX / sweep.normalY;
    }
}
