package cabinet.host.gl;

import cabinet.runtime.draw.DrawList;
import cabinet.runtime.draw.Quad;

/** Cuts a polygon into triangles, and smooths its edge with a fringe one pixel wide that fades outwards. */
final class PolygonPainter {
    private static final int MAX_CORNERS = DrawList.MAX_POLYGON_CORNERS;
    private static final int OUTER = MAX_CORNERS;

    /** Keeps the fringe of a needle-sharp corner within two pixels of it. */
    private static final float BLUNTEST = 0.125f;

    private final Batch batch;
    private final Budget budget;
    private final Scissor clip;
    private final float[] x = new float[MAX_CORNERS];
    private final float[] y = new float[MAX_CORNERS];

    // Each corner moved half a pixel inwards, and from OUTER on, outwards.
    private final float[] movedX = new float[2 * MAX_CORNERS];
    private final float[] movedY = new float[2 * MAX_CORNERS];

    private final int[] next = new int[MAX_CORNERS];
    private int count;
    private int color;

    /** 1 or -1, so that a convex corner turns the positive way. */
    private float winding;

    PolygonPainter(Batch batch, Budget budget, Scissor clip) {
        this.batch = batch;
        this.budget = budget;
        this.clip = clip;
    }

    /** Draws a polygon given in pixels. One that crosses itself comes out wrong, but does no harm. */
    void draw(float[] corners, int cornerCount, int fill) {
        keepDistinct(corners, cornerCount);
        double doubleArea = 0;
        for (int i = 1; i + 1 < count; i++) {
            doubleArea += cross(0, i, i + 1);
        }
        if (doubleArea == 0 || !Double.isFinite(doubleArea)) {
            return;
        }
        color = fill;
        winding = (float) Math.signum(doubleArea);
        for (int i = 0; i < count; i++) {
            next[i] = (i + 1) % count;
            offset((i + count - 1) % count, i, next[i]);
        }
        for (int i = 0; i < count; i++) {
            triangle(i, next[i], OUTER + i, 0b011);
            triangle(next[i], OUTER + next[i], OUTER + i, 0b001);
        }
        cutEars();
    }

    private void keepDistinct(float[] corners, int cornerCount) {
        count = 0;
        for (int i = 0; i < cornerCount; i++) {
            int following = (i + 1) % cornerCount;
            if (corners[2 * i] != corners[2 * following] || corners[2 * i + 1] != corners[2 * following + 1]) {
                x[count] = corners[2 * i];
                y[count++] = corners[2 * i + 1];
            }
        }
    }

    /** Finds the points half a pixel inside and outside both edges at a corner. */
    private void offset(int before, int corner, int after) {
        float inX = x[corner] - x[before];
        float inY = y[corner] - y[before];
        float outX = x[after] - x[corner];
        float outY = y[after] - y[corner];
        float inLength = (float) Math.sqrt(inX * inX + inY * inY);
        float outLength = (float) Math.sqrt(outX * outX + outY * outY);
        float cosine = (inX * outX + inY * outY) / (inLength * outLength);
        float reach = winding / (2 * Math.max(BLUNTEST, 1 + cosine));
        float dx = (inY / inLength + outY / outLength) * reach;
        float dy = -(inX / inLength + outX / outLength) * reach;
        movedX[corner] = x[corner] - dx;
        movedY[corner] = y[corner] - dy;
        movedX[OUTER + corner] = x[corner] + dx;
        movedY[OUTER + corner] = y[corner] + dy;
    }

    private void cutEars() {
        int before = 0;
        int refused = 0;
        for (int left = count; left >= 3 && refused < left; ) {
            int corner = next[before];
            int after = next[corner];
            budget.spend(left);
            if (isEar(before, corner, after)) {
                triangle(before, corner, after, 0b111);
                budget.spend(Math.min((double) clip.area(), Math.abs(cross(before, corner, after)) / 2));
                next[before] = after;
                before = after;
                refused = 0;
                left--;
            } else {
                before = corner;
                refused++;
            }
        }
    }

    private boolean isEar(int before, int corner, int after) {
        double turn = winding * cross(before, corner, after);
        if (turn <= 0) {
            return turn == 0;
        }
        for (int other = next[after]; other != before; other = next[other]) {
            if (winding * cross(before, corner, other) > 0
                    && winding * cross(corner, after, other) > 0
                    && winding * cross(after, before, other) >= 0) {
                return false;
            }
        }
        return true;
    }

    private double cross(int a, int b, int c) {
        return ((double) x[b] - x[a]) * ((double) y[c] - y[a]) - ((double) y[b] - y[a]) * ((double) x[c] - x[a]);
    }

    private void triangle(int a, int b, int c, int opaqueCorners) {
        int form = Quad.form(Quad.TRIANGLE, opaqueCorners);
        long third = Quad.pair(movedX[c], movedY[c]);
        batch.add(Program.SHAPES, movedX[a], movedY[a], movedX[b], movedY[b], color, form, third);
    }
}
