package cabinet.api;

import java.util.Arrays;
import java.util.Comparator;

/** A convex polygon, which never changes. With two corners it is a line. */
public final class Polygon {
    /** Clockwise on the screen, with none in the middle of a side. */
    final double[] corners;

    private final double left;
    private final double top;
    private final double width;
    private final double height;

    private Polygon(double[] corners) {
        this.corners = corners;
        double right = corners[0];
        double least = corners[1];
        double most = least;
        for (int i = 2; i < corners.length; i += 2) {
            right = Math.max(right, corners[i]);
            least = Math.min(least, corners[i + 1]);
            most = Math.max(most, corners[i + 1]);
        }
        left = corners[0];
        top = least;
        width = right - left;
        height = most - least;
    }

    /** Makes the smallest convex polygon around two or more points, given as x and y of each, in any order. */
    public static Polygon around(double... points) {
        if (points.length < 4
                || points.length % 2 != 0
                || !Arrays.stream(points).allMatch(Double::isFinite)) {
            throw new IllegalArgumentException(
                    "A polygon takes a finite x and y for each of two or more points, not " + Arrays.toString(points));
        }
        // Andrew's monotone chain: from left to right along the top, and back along the bottom.
        Integer[] order = new Integer[points.length / 2];
        Arrays.setAll(order, i -> 2 * i);
        Arrays.sort(
                order,
                Comparator.<Integer>comparingDouble(i -> points[i] + 0.0).thenComparingDouble(i -> points[i + 1]));
        double[] hull = new double[2 * points.length];
        int end = 0;
        for (int half = 0; half < 2; half++) {
            int start = end;
            for (int i = 0; i < order.length; i++) {
                int at = order[half == 0 ? i : order.length - 1 - i];
                while (end >= start + 4 && !turnsRight(hull, end, points[at], points[at + 1])) {
                    end -= 2;
                }
                hull[end++] = points[at];
                hull[end++] = points[at + 1];
            }
            end -= 2;
        }
        return new Polygon(Arrays.copyOf(hull, end));
    }

    private static boolean turnsRight(double[] path, int end, double x, double y) {
        return (path[end - 2] - path[end - 4]) * (y - path[end - 3])
                > (path[end - 1] - path[end - 3]) * (x - path[end - 4]);
    }

    /** Returns this polygon turned clockwise about (0, 0) by an angle in radians, and then moved by (x, y). */
    public Polygon placed(double x, double y, double angle) {
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        double[] points = new double[corners.length];
        for (int i = 0; i < points.length; i += 2) {
            points[i] = x + (corners[i] * cos - corners[i + 1] * sin);
            points[i + 1] = y + (corners[i] * sin + corners[i + 1] * cos);
        }
        return around(points);
    }

    /** Returns a new array with x and y of each corner, as {@link Canvas#polygon} takes them. */
    public double[] corners() {
        return corners.clone();
    }

    /** Returns the least x. */
    public double left() {
        return left;
    }

    /** Returns the least y. */
    public double top() {
        return top;
    }

    /** Returns the width. */
    public double width() {
        return width;
    }

    /** Returns the height. */
    public double height() {
        return height;
    }
}
