package wick;

import cabinet.api.MapObject;
import cabinet.api.Shape;

/** A lift or a drip, which goes along a line of the map and back, slowing at both ends. */
final class Shuttle {
    final Shape body;

    private final double[] line;
    private final double offsetY;
    private final double ticksOneWay;

    /** @param offsetY from the line to the body's centre */
    Shuttle(MapObject path, Shape body, double offsetY, double pixelsATick) {
        this.body = body;
        this.offsetY = offsetY;
        line = path.points();
        ticksOneWay = Math.max(60, StrictMath.hypot(line[2] - line[0], line[3] - line[1]) / pixelsATick);
        moveTo(0);
    }

    void moveTo(double tick) {
        body.moveTo(x(tick), y(tick));
    }

    double x(double tick) {
        return line[0] + (line[2] - line[0]) * part(tick);
    }

    double y(double tick) {
        return line[1] + (line[3] - line[1]) * part(tick) + offsetY;
    }

    private double part(double tick) {
        return (1 - StrictMath.cos(Math.PI * tick / ticksOneWay)) / 2;
    }
}
