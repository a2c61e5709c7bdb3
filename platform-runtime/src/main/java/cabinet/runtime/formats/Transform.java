package cabinet.runtime.formats;

/** Takes (x, y) to {@code (x * acrossX + y * downX + dx, x * acrossY + y * downY + dy)}. */
record Transform(double acrossX, double acrossY, double downX, double downY, double dx, double dy) {
    /** Turns clockwise about the origin and then moves. Right angles are exact. */
    static Transform turning(double degrees, double dx, double dy) {
        double cos = StrictMath.cos(StrictMath.toRadians(degrees));
        double sin = StrictMath.sin(StrictMath.toRadians(degrees));
        if (degrees % 90 == 0) {
            cos = Math.rint(cos);
            sin = Math.rint(sin);
        }
        return new Transform(cos, sin, -sin, cos, dx, dy);
    }

    /** Returns the transform that scales and moves before doing this one. */
    Transform after(double scaleX, double scaleY, double x, double y) {
        double[] origin = apply(new double[] {x, y});
        return new Transform(acrossX * scaleX, acrossY * scaleX, downX * scaleY, downY * scaleY, origin[0], origin[1]);
    }

    double[] apply(double[] points) {
        double[] result = new double[points.length];
        for (int i = 0; i < points.length; i += 2) {
            result[i] = points[i] * acrossX + points[i + 1] * downX + dx;
            result[i + 1] = points[i] * acrossY + points[i + 1] * downY + dy;
        }
        return result;
    }
}
