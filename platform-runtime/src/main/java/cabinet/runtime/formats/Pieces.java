package cabinet.runtime.formats;

import cabinet.api.Polygon;
import cabinet.runtime.maps.Piece;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Makes the convex pieces of a map's tiles and objects. */
final class Pieces {
    static final Piece[] NONE = {};

    private final Limit corners = new Limit(2_000_000, "corners in the shapes of tiles and objects");

    Piece of(boolean oneWay, double... points) {
        corners.use(points.length / 2);
        return new Piece(Polygon.around(points), oneWay);
    }

    Piece[] transformed(Piece[] pieces, Transform transform, boolean oneWay) {
        return Arrays.stream(pieces)
                .map(piece -> of(
                        oneWay || piece.oneWay(),
                        transform.apply(piece.polygon().corners())))
                .toArray(Piece[]::new);
    }

    /** Returns the stretches of a line. */
    Piece[] along(double[] points, boolean oneWay) {
        return IntStream.range(1, points.length / 2)
                .mapToObj(i -> of(oneWay, Arrays.copyOfRange(points, 2 * i - 2, 2 * i + 2)))
                .toArray(Piece[]::new);
    }

    /** Returns what lies inside an outline. One that is not convex is cut from top to bottom at each corner. */
    Piece[] inside(double[] points, boolean oneWay) {
        if (points.length < 4) {
            return NONE;
        }
        Piece whole = of(oneWay, points);
        if (whole.polygon().corners().length == points.length || whole.polygon().width() == 0) {
            return new Piece[] {whole};
        }
        double[] cuts = IntStream.range(0, points.length / 2)
                .mapToDouble(i -> points[2 * i] + 0.0)
                .distinct()
                .sorted()
                .toArray();
        List<Piece> pieces = new ArrayList<>();
        for (int cut = 1; cut < cuts.length; cut++) {
            double left = cuts[cut - 1];
            double right = cuts[cut];
            List<double[]> sides = new ArrayList<>();
            for (int to = 0, from = points.length - 2; to < points.length; from = to, to += 2) {
                if (Math.min(points[from], points[to]) <= left && Math.max(points[from], points[to]) >= right) {
                    sides.add(new double[] {heightAt(left, points, from, to), heightAt(right, points, from, to)});
                }
            }
            sides.sort(Comparator.comparingDouble(side -> side[0] + side[1]));
            for (int i = 1; i < sides.size(); i += 2) {
                double[] top = sides.get(i - 1);
                double[] bottom = sides.get(i);
                pieces.add(of(oneWay, left, top[0], right, top[1], right, bottom[1], left, bottom[0]));
            }
        }
        return pieces.toArray(NONE);
    }

    private static double heightAt(double x, double[] points, int from, int to) {
        return x == points[to]
                ? points[to + 1]
                : points[from + 1]
                        + (x - points[from]) * (points[to + 1] - points[from + 1]) / (points[to] - points[from]);
    }
}
