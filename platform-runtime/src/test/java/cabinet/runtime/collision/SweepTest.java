package cabinet.runtime.collision;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.api.Hit;
import cabinet.api.Mask;
import cabinet.api.Shape;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;

class SweepTest {
    private final Collider collider = new Collider();

    private static void assertHit(Hit hit, double time, double normalX, double normalY) {
        assertThat(hit).isNotNull();
        assertThat(new double[] {hit.time(), hit.normalX(), hit.normalY()}).containsExactly(time, normalX, normalY);
    }

    @Test
    void meetsFacesAndCorners() {
        Shape box = Shape.box(0, 0, 20, 20);
        assertHit(collider.sweep(Shape.box(-20, 0, 4, 4), 16, 4, box), 0.5, -1, 0);
        assertHit(collider.sweep(Shape.circle(0, 25, 5), 0, -40, box), 0.25, 0, 1);
        assertHit(collider.sweep(Shape.circle(-23, -14, 5), 20, 0, box), 0.5, -0.6, -0.8);
        assertHit(collider.sweep(box, -20, 0, Shape.circle(-23, -14, 5)), 0.5, 0.6, 0.8);
        assertHit(collider.sweep(Shape.circle(-14, 3, 2), 40, 0, Shape.circle(0, 0, 3)), 0.25, -0.8, 0.6);
        assertHit(collider.sweep(Shape.box(-20, 0, 4, 4), 8, 0, box), 1, -1, 0);
        assertThat(collider.sweep(Shape.box(-20, 0, 4, 4), 7.9, 0, box)).isNull();
        assertThat(collider.sweep(Shape.circle(-24, -4, 5), 20, -20, box))
                .as("past the rounded corner")
                .isNull();
    }

    @Test
    void overlappingShapesMeetAtOnceUnlessTheyPart() {
        Shape floor = Shape.box(0, 10, 100, 20);
        Shape sunk = Shape.circle(0, -3, 5);
        assertHit(collider.sweep(sunk, 1, 1, floor), 0, 0, -1);
        assertHit(collider.sweep(sunk, 0, 0, floor), 0, 0, -1);
        assertThat(collider.sweep(sunk, 9, -0.1, floor)).isNull();
        assertThat(collider.sweep(sunk, 1, 0, Shape.circle(0, -3, 1)))
                .as("from the same centre")
                .isNull();
        Mask solid = Reference.mask("###", "###", "###");
        assertThat(collider.sweep(Shape.box(10, 1, 6, 6), 2, -1, solid)).isNull();
        assertHit(collider.sweep(Shape.box(7.5, 1, 6, 6), 2, 1, solid), 0, 0, -1);
        assertHit(collider.sweep(Shape.box(15, 15, 2, 2), 1, 0, solid), 0, -1, 0);
    }

    @Test
    void seamsAreNoSurfaces() {
        Mask room = Reference.mask("...#", "...#", "####");
        assertHit(collider.sweep(Shape.box(4, 14, 4, 4), 8, 8, room), 0.5, 0, -1);
        assertHit(collider.sweep(Shape.box(24, 4, 4, 4), 8, 8, room), 0.5, -1, 0);
        assertHit(collider.sweep(Shape.circle(10, 10, 5), 0, 10, room), 0.5, 0, -1);
        assertHit(collider.sweep(Shape.circle(10, 10, 0), 0, 40, room), 0.25, 0, -1);
        assertThat(collider.sweep(Shape.circle(20, 10, 0), 20, 20, room).time())
                .as("a point into the corner")
                .isEqualTo(0.5);
        assertThat(collider.sweep(Shape.box(5, 5, 2, 2), -50, -50, room))
                .as("the outside is free")
                .isNull();
    }

    @Test
    void aLandedShapeSlidesFreely() {
        Dice dice = new Dice(1);
        for (int round = 0; round < 2000; round++) {
            Mask floor = new Mask(64, 2).place(-100.1, dice.between(50, 60), dice.between(5, 9), dice.between(1, 9));
            floor.setRow(0, -1);
            floor.setRow(1, -1);
            Shape shape = Reference.shape(dice, 10, 20);
            double fall = dice.between(80, 99);
            shape.moveBy(0, fall * collider.sweep(shape, 0, fall, floor).time());
            assertThat(collider.sweep(shape, 150, 0, floor)).isNull();
            assertThat(Reference.boxes(floor)).allMatch(tile -> collider.sweep(shape, 150, 0, tile) == null);
            Hit pressed = collider.sweep(shape, 150, 1, floor);
            assertThat(pressed.normalY()).isEqualTo(-1);
            assertThat(pressed.time()).isLessThan(1e-9);
        }
    }

    @Test
    void agreesWithSmallStepsForShapes() {
        Dice dice = new Dice(2);
        int hits = 0;
        for (int round = 0; round < 10_000; round++) {
            Shape moving = Reference.shape(dice, 30, 20);
            Shape still = Reference.shape(dice, 10, 30);
            double dx = round % 10 == 0 ? 0 : dice.between(-80, 80);
            double dy = dice.between(-80, 80);
            boolean overlap = Reference.distance(moving, 0, 0, still) < 0;
            assertThat(collider.overlap(moving, still)).isEqualTo(overlap);
            if (!overlap) {
                hits += check(collider.sweep(moving, dx, dy, still), moving, dx, dy, List.of(still));
                assertThat(collider.overlap(moving, still))
                        .as("after moving to the hit")
                        .isFalse();
            }
        }
        assertThat(hits).isGreaterThan(1000);
    }

    @Test
    void agreesWithSmallStepsForMasks() {
        Dice dice = new Dice(3);
        int hits = 0;
        for (int round = 0; round < 3000; round++) {
            double flipX = dice.chance(0.5) ? 1 : -1;
            double flipY = dice.chance(0.5) ? 1 : -1;
            Mask mask = new Mask(5, 5)
                    .place(-20 * flipX, -20 * flipY, dice.between(3, 12) * flipX, dice.between(3, 12) * flipY);
            for (int row = 0; row < 5; row++) {
                mask.setRow(row, dice.nextLong());
            }
            List<Shape> boxes = Reference.boxes(mask);
            Shape moving = Reference.shape(dice, 35, round % 2 == 0 ? 3 : 20);
            double dx = dice.between(-60, 60);
            double dy = round % 10 == 0 ? 0 : dice.between(-60, 60);
            boolean overlap = Reference.distance(moving, 0, 0, boxes) < 0;
            assertThat(collider.overlap(moving, mask)).isEqualTo(overlap);
            if (!overlap) {
                hits += check(collider.sweep(moving, dx, dy, mask), moving, dx, dy, boxes);
                assertThat(collider.overlap(moving, mask))
                        .as("after moving to the hit")
                        .isFalse();
            }
        }
        assertThat(hits).isGreaterThan(500);
    }

    /** Checks that the way is free up to the hit and that the normal is the surface's, then moves the shape there. */
    private static int check(Hit hit, Shape moving, double dx, double dy, List<Shape> solids) {
        double free = hit == null ? 1 : hit.time();
        double nearest = Double.POSITIVE_INFINITY;
        for (int step = 0; step <= 100; step++) {
            nearest = Math.min(
                    nearest, Reference.distance(moving, dx * free * step / 100, dy * free * step / 100, solids));
        }
        assertThat(nearest).isGreaterThan(-1e-9);
        if (hit == null) {
            return 0;
        }
        moving.moveBy(dx * free, dy * free);
        assertThat(Reference.distance(moving, 0, 0, solids)).isLessThan(1e-9);
        assertThat(Reference.distance(moving, hit.normalX() * 1e-6, hit.normalY() * 1e-6, solids))
                .isBetween(0.999e-6, 1.001e-6);
        assertThat(hit.normalX() * dx + hit.normalY() * dy).isNegative();
        return 1;
    }

    @Test
    void aBouncingShapeNeverSticksOrEscapesAndItsPathNeverChanges() {
        Mask room = Reference.mask("#######", "#.....#", "#..#..#", "#.##..#", "#....##", "#######");
        Dice dice = new Dice(4);
        long fingerprint = 0;
        for (int round = 0; round < 60; round++) {
            // Whole numbers aim exactly at seams and corners.
            Shape ball = round % 2 == 0 ? Shape.circle(15, 15, round % 5) : Shape.box(15, 15, round % 9, round % 9);
            double dx = round < 30 ? 5 * (1 + dice.below(9)) : dice.between(1, 300);
            double dy = round < 30 ? 5 * (1 + dice.below(9)) : dice.between(1, 300);
            int stalls = 0;
            for (int bounce = 0; bounce < 500; bounce++) {
                Hit hit = collider.sweep(ball, dx, dy, room);
                double time = hit == null ? 1 : hit.time();
                ball.moveBy(dx * time, dy * time);
                if (hit != null) {
                    double into = dx * hit.normalX() + dy * hit.normalY();
                    dx -= 2 * into * hit.normalX();
                    dy -= 2 * into * hit.normalY();
                }
                stalls = time < 1e-9 ? stalls + 1 : 0;
                assertThat(stalls).as("round %d", round).isLessThan(3);
                assertThat(ball.x()).as("round %d", round).isBetween(9.999, 60.001);
                assertThat(ball.y()).as("round %d", round).isBetween(9.999, 50.001);
            }
            fingerprint = 31 * fingerprint + Double.doubleToLongBits(ball.x() + ball.y());
        }
        assertThat(fingerprint).as("replays rest on these bits").isEqualTo(-171569547696072678L);
    }

    @Test
    void wildNumbersGiveNoHitOrASaneOne() {
        double[] wild = {0, 5, -1e-320, 1e300, -Double.MAX_VALUE, Double.POSITIVE_INFINITY, Double.NaN};
        Dice dice = new Dice(5);
        DoubleSupplier any = () -> wild[dice.below(wild.length)];
        for (int round = 0; round < 20_000; round++) {
            double size = Math.abs(wild[dice.below(wild.length - 1)]);
            Shape moving = dice.chance(0.5)
                    ? Shape.circle(any.getAsDouble(), 1, size)
                    : Shape.box(1, any.getAsDouble(), size, 3);
            Mask mask = Reference.mask("##", "#.").place(any.getAsDouble(), 0, any.getAsDouble(), any.getAsDouble());
            Hit hit = dice.chance(0.5)
                    ? collider.sweep(moving, any.getAsDouble(), any.getAsDouble(), mask)
                    : collider.sweep(moving, any.getAsDouble(), any.getAsDouble(), Reference.shape(dice, 9, 9));
            if (hit != null) {
                assertThat(hit.time()).isBetween(0.0, 1.0);
                assertThat(Math.hypot(hit.normalX(), hit.normalY())).isBetween(0.999, 1.001);
                assertThat(moving.x() + moving.y()).isNotNaN();
            }
        }
        assertHit(
                collider.sweep(Shape.circle(0, -9, 1), 3, 16, Shape.box(0, 1, Double.POSITIVE_INFINITY, 2)),
                0.5,
                0,
                -1);
    }
}
