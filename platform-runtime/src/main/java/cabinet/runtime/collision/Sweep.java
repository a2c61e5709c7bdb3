package cabinet.runtime.collision;

import cabinet.api.Hit;
import cabinet.api.Mask;
import cabinet.api.Shape;
import org.jspecify.annotations.Nullable;

/** Finds the first contact of a moving shape. One instance serves every call, so a miss allocates nothing. */
final class Sweep {
    /** An overlap no deeper than this is rounding, and counts as touching: a resting shape can slide and leave. */
    private static final double SKIN = 0x1p-30;

    private static final int RETREATS = 16;

    // The sides of a cell that lie against a filled neighbour. They are seams, not surfaces.
    private static final int LEFT = 1;
    private static final int RIGHT = 2;
    private static final int TOP = 4;
    private static final int BOTTOM = 8;
    private static final int ALL_SIDES = LEFT | RIGHT | TOP | BOTTOM;

    record Contact(double time, double normalX, double normalY, int index) implements Hit {}

    private double dx;
    private double dy;
    private double time;
    private double normalX;
    private double normalY;
    private boolean buried;
    private boolean nearSurface;

    @Nullable
    Hit against(Shape moving, double moveX, double moveY, Shape still) {
        if (!begin(moveX, moveY)) {
            return null;
        }
        double x = moving.x() - still.x();
        double y = moving.y() - still.y();
        double coreX = Geometry.coreX(moving) + Geometry.coreX(still);
        double coreY = Geometry.coreY(moving) + Geometry.coreY(still);
        double radius = Geometry.radius(moving) + Geometry.radius(still);
        if (!startsInside(x, y, coreX, coreY, radius, 0)) {
            approach(x, y, coreX, coreY, radius, 0);
        }
        return time <= 1 ? contact(moving, still, null) : null;
    }

    @Nullable
    Hit against(Shape moving, double moveX, double moveY, Mask mask) {
        if (!begin(moveX, moveY)) {
            return null;
        }
        double middleX = moving.x() + dx / 2;
        double middleY = moving.y() + dy / 2;
        long columns = Cells.columnsNear(mask, middleX, (moving.width() + Math.abs(dx)) / 2);
        double reachY = (moving.height() + Math.abs(dy)) / 2;
        int lastRow = Cells.lastRowNear(mask, middleY, reachY);
        for (int row = Cells.firstRowNear(mask, middleY, reachY); row <= lastRow; row++) {
            for (long bits = mask.row(row) & columns; bits != 0; bits &= bits - 1) {
                againstCell(moving, mask, Long.numberOfTrailingZeros(bits), row);
            }
        }
        if (buried && !nearSurface) {
            // Deep in solid cells no way leads out, so the surface is taken to face the movement.
            boolean sideways = Math.abs(dx) > Math.abs(dy);
            keep(0, sideways ? -Math.signum(dx) : 0, sideways ? 0 : dy < 0 ? 1 : -1);
        }
        return time <= 1 ? contact(moving, null, mask) : null;
    }

    private boolean begin(double moveX, double moveY) {
        dx = moveX;
        dy = moveY;
        time = Geometry.NEVER;
        buried = false;
        nearSurface = false;
        return Double.isFinite(dx) && Double.isFinite(dy);
    }

    private void againstCell(Shape moving, Mask mask, int column, int row) {
        double halfX = (mask.columnX(column + 1) - mask.columnX(column)) / 2;
        double halfY = (mask.rowY(row + 1) - mask.rowY(row)) / 2;
        int right = halfX < 0 ? -1 : 1;
        int down = halfY < 0 ? -1 : 1;
        int seams = (Cells.filled(mask, column - right, row) ? LEFT : 0)
                | (Cells.filled(mask, column + right, row) ? RIGHT : 0)
                | (Cells.filled(mask, column, row - down) ? TOP : 0)
                | (Cells.filled(mask, column, row + down) ? BOTTOM : 0);
        double x = moving.x() - (mask.columnX(column) + halfX);
        double y = moving.y() - (mask.rowY(row) + halfY);
        double coreX = Geometry.coreX(moving) + Math.abs(halfX);
        double coreY = Geometry.coreY(moving) + Math.abs(halfY);
        double radius = Geometry.radius(moving);
        if (startsInside(x, y, coreX, coreY, radius, seams)) {
            return;
        }
        // The cell reaches into its neighbours, so that a contact right on a seam is in the middle of a face.
        double growLeft = (seams & LEFT) == 0 ? 0 : Math.abs(halfX) / 2;
        double growRight = (seams & RIGHT) == 0 ? 0 : Math.abs(halfX) / 2;
        double growUp = (seams & TOP) == 0 ? 0 : Math.abs(halfY) / 2;
        double growDown = (seams & BOTTOM) == 0 ? 0 : Math.abs(halfY) / 2;
        x += growLeft - growRight;
        y += growUp - growDown;
        coreX += growLeft + growRight;
        coreY += growUp + growDown;
        // In a hollow corner the grown cell covers free space, from where none of its own faces can be met.
        if (!deepInside(Math.abs(x) - coreX, Math.abs(y) - coreY, radius)) {
            approach(x, y, coreX, coreY, radius, seams);
        }
    }

    /** Settles the case of a point that begins inside a rounded box, and returns whether it does. */
    private boolean startsInside(double x, double y, double coreX, double coreY, double radius, int seams) {
        if (!deepInside(Math.abs(x) - coreX, Math.abs(y) - coreY, radius)) {
            return false;
        }
        buried = true;
        if (seams == ALL_SIDES) {
            return true;
        }
        nearSurface = true;
        double outX = wayOut(x, dx, (seams & LEFT) != 0, (seams & RIGHT) != 0);
        double outY = wayOut(y, dy, (seams & TOP) != 0, (seams & BOTTOM) != 0);
        double gapX = outX == 0 ? -Geometry.NEVER : x * outX - coreX;
        double gapY = outY == 0 ? -Geometry.NEVER : y * outY - coreY;
        if (gapX > 0 && gapY > 0) {
            outX *= gapX;
            outY *= gapY;
        } else if (gapX > gapY || (gapX == gapY && outX * dx > outY * dy)) {
            outY = 0;
        } else {
            outX = 0;
        }
        if (outX * dx + outY * dy <= 0) {
            keep(0, outX, outY);
        }
        return true;
    }

    private static boolean deepInside(double gapX, double gapY, double radius) {
        return radius > SKIN
                ? Geometry.inside(gapX, gapY, radius - SKIN)
                : Geometry.inside(gapX + SKIN, gapY + SKIN, 0);
    }

    /** Returns the direction of the nearer open side on one axis: -1, 1, or 0 if both are seams. */
    private static double wayOut(double position, double speed, boolean lowSeam, boolean highSeam) {
        if (lowSeam || highSeam) {
            return (lowSeam ? 1 : 0) - (highSeam ? 1 : 0);
        }
        return position > 0 || (position == 0 && speed > 0) ? 1 : -1;
    }

    /** Keeps the contact of a point that begins outside a rounded box, if it is the earliest so far. */
    private void approach(double x, double y, double coreX, double coreY, double radius, int seams) {
        double when = Geometry.enter(x, y, dx, dy, coreX, coreY, radius);
        if (!(when <= 1 && when < time) || onlyGrazes(x, y, coreX, coreY, radius)) {
            return;
        }
        double atX = x + dx * when;
        double atY = y + dy * when;
        double gapX = Math.abs(atX) - coreX;
        double gapY = Math.abs(atY) - coreY;
        double outX = 0;
        double outY = 0;
        if (radius > SKIN && gapX > 0 && gapY > 0) {
            outX = Math.copySign(gapX, atX);
            outY = Math.copySign(gapY, atY);
        } else if (Geometry.enterSlab(x, dx, coreX + radius) > Geometry.enterSlab(y, dy, coreY + radius)) {
            outX = -Math.signum(dx);
        } else {
            outY = -Math.signum(dy);
        }
        int sides = (outX < 0 ? LEFT : 0) | (outX > 0 ? RIGHT : 0) | (outY < 0 ? TOP : 0) | (outY > 0 ? BOTTOM : 0);
        if ((sides & seams) == 0 && outX * dx + outY * dy < 0) {
            keep(when, outX, outY);
        }
    }

    private boolean onlyGrazes(double x, double y, double coreX, double coreY, double radius) {
        double deeper = radius > SKIN
                ? Geometry.enter(x, y, dx, dy, coreX, coreY, radius - SKIN)
                : Geometry.enter(x, y, dx, dy, coreX - SKIN, coreY - SKIN, 0);
        return deeper == Geometry.NEVER;
    }

    private void keep(double when, double outX, double outY) {
        double length = Math.sqrt(outX * outX + outY * outY);
        if (when < time && length > 0 && length < Geometry.NEVER) {
            time = when;
            // Adding 0 turns -0.0 into 0.0.
            normalX = outX / length + 0.0;
            normalY = outY / length + 0.0;
        }
    }

    /** Makes the result, a few last bits earlier where rounding would leave the moved shape overlapping. */
    private Hit contact(Shape moving, @Nullable Shape still, @Nullable Mask mask) {
        double speed = Math.abs(dx) + Math.abs(dy);
        double step = Math.ulp(Math.abs(moving.x()) + Math.abs(moving.y()) + speed * time) / speed;
        double earlier = time;
        for (int i = 0; i < RETREATS && time > 0; i++, step *= 2) {
            double x = moving.x() + dx * earlier;
            double y = moving.y() + dy * earlier;
            boolean overlaps = (still != null && Geometry.overlap(moving, x, y, still))
                    || (mask != null && Cells.overlap(moving, x, y, mask));
            if (!overlaps) {
                return new Contact(earlier, normalX, normalY, 0);
            }
            earlier = step < time ? time - step : 0;
        }
        return new Contact(time, normalX, normalY, 0);
    }
}
