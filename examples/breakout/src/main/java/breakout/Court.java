package breakout;

import cabinet.api.Shape;
import java.util.ArrayList;
import java.util.List;

/** All that is in play. Speeds are in logical units a tick. */
final class Court {
    static final int LEFT = 250, TOP = 24, WIDTH = 780, HEIGHT = 640;
    private static final int BRICK_WIDTH = 60, BRICK_HEIGHT = 26;

    static final class Ball {
        final Shape shape;
        /** The heading, as a unit vector. */
        double dx, dy;

        Ball(double x, double y) {
            shape = Shape.circle(x, y, 8);
        }

        /** Heads off at an angle in radians, clockwise from straight up. */
        void aim(double angle) {
            dx = StrictMath.sin(angle);
            dy = -StrictMath.cos(angle);
        }
    }

    record Brick(Shape shape, int row, boolean armoured, boolean holdsBall) {}

    record Burst(Brick brick, int points, long tick) {}

    final Shape inside = Shape.box(640, TOP + HEIGHT / 2.0, WIDTH, HEIGHT);
    final List<Shape> edges = List.of(
            Shape.box(LEFT - 20, 360, 40, 1000),
            Shape.box(LEFT + WIDTH + 20, 360, 40, 1000),
            Shape.box(640, TOP - 20, 1000, 40));
    final Shape paddle = Shape.box(640, 624, 120, 16);
    final List<Ball> balls = new ArrayList<>();
    final List<Brick> bricks = new ArrayList<>();
    final List<Burst> bursts = new ArrayList<>();
    int wall, lives = 3, rally, score;
    double speed;
    boolean serving;

    /** Builds a wall from rows of text: o is a brick, # an armoured one, and * one with a ball inside. */
    void build(String plan) {
        List<String> rows = plan.lines().toList();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                char kind = rows.get(row).charAt(column);
                if (kind == '.') continue;
                Shape shape = Shape.box(
                        LEFT + (column + 0.5) * BRICK_WIDTH, TOP + (row + 3) * BRICK_HEIGHT, BRICK_WIDTH, BRICK_HEIGHT);
                bricks.add(new Brick(shape, row, kind == '#', kind == '*'));
            }
        }
    }
}
