package cabinet.runtime.collision;

import cabinet.api.Shape;
import java.util.List;

/** A copy of a list of shapes as they stood, packed into one array that is used again for the next list. */
final class Bodies {
    private static final int STRIDE = 4;
    /** Stands in the place of a circle's half height. */
    private static final double ROUND = -1;

    private double[] values = {};

    void copy(List<Shape> shapes) {
        if (values.length < shapes.size() * STRIDE) {
            values = new double[shapes.size() * STRIDE * 3 / 2];
        }
        int at = 0;
        for (Shape shape : shapes) {
            values[at] = shape.x();
            values[at + 1] = shape.y();
            values[at + 2] = shape.width() / 2;
            values[at + 3] = shape.isCircle() ? ROUND : shape.height() / 2;
            at += STRIDE;
        }
    }

    double x(int body) {
        return values[body * STRIDE];
    }

    double y(int body) {
        return values[body * STRIDE + 1];
    }

    /** Returns half the side of the square around a body. */
    double reach(int body) {
        double halfWidth = values[body * STRIDE + 2];
        double halfHeight = values[body * STRIDE + 3];
        return halfHeight > halfWidth ? halfHeight : halfWidth;
    }

    /** Gives exactly the answer of {@link Geometry#overlap}. */
    boolean overlap(int a, int b) {
        return Geometry.inside(
                Math.abs(x(a) - x(b)) - (core(a, 2) + core(b, 2)),
                Math.abs(y(a) - y(b)) - (core(a, 3) + core(b, 3)),
                radius(a) + radius(b));
    }

    private double core(int body, int field) {
        return values[body * STRIDE + 3] == ROUND ? 0 : values[body * STRIDE + field];
    }

    private double radius(int body) {
        return values[body * STRIDE + 3] == ROUND ? values[body * STRIDE + 2] : 0;
    }
}
