package cabinet.runtime.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import cabinet.api.Contacts;
import cabinet.api.Hit;
import cabinet.api.Mask;
import cabinet.api.Polygon;
import cabinet.api.Shape;
import cabinet.api.Terrain;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RandomTerrainTest {
    private final Collider collider = new Collider();
    private final Random random = new Random(1);

    private Shape body(double x, double y) {
        double width = random.nextBoolean() ? random.nextInt(2, 17) : random.nextDouble(1, 16);
        return random.nextInt(4) == 0 ? Shape.circle(x, y, width / 2) : Shape.box(x, y, width, random.nextInt(4, 17));
    }

    /** Whole numbers put bodies exactly on seams and corners, which fractions hardly ever do. */
    private double speed(int most) {
        return random.nextBoolean() ? random.nextInt(-most, most + 1) : random.nextDouble(-most, most);
    }

    /** Returns 60 columns of ground with no step in it, of level stretches, planks, and slopes of both kinds. */
    private Terrain hills() {
        char[][] cells = new char[130][62];
        int row = 64;
        for (int column = 0; column < 60; ) {
            String stretch = List.of("#", "-", "/", "L", "ab", "cd").get(random.nextInt(6));
            row -= stretch.equals("/") || stretch.equals("ab") ? 1 : 0;
            for (int i = 0; i < stretch.length(); i++) {
                cells[row][column] = stretch.charAt(i);
                cells[row + 1][column++] = '#';
            }
            row += stretch.equals("L") || stretch.equals("cd") ? 1 : 0;
        }
        return Level.terrain(Arrays.stream(cells).map(String::new).toArray(String[]::new));
    }

    @Test
    void aWalkOverHillsNeverLeavesTheGroundOrCatches() {
        for (int round = 0; round < 200; round++) {
            Terrain hills = hills();
            Shape body = body(480, 0);
            assertThat(collider.walk(body, 0, 5000, hills).floor()).isTrue();
            double dx = 0;
            for (int tick = 0; tick < 300; tick++) {
                dx = tick % 30 == 0 ? speed(round % 4 == 0 ? 40 : 4) : dx;
                dx = body.x() + dx < 20 || body.x() + dx > 940 ? -dx : dx;
                double x = body.x();
                Contacts met = collider.walk(body, dx, tick % 2 * 0.25, hills);
                if (!met.floor() || met.left() || met.right() || met.crushed() || Math.abs(body.x() - x - dx) > 1e-5) {
                    fail("Round %d, tick %d: from %s by %s to %s, %s", round, tick, x, dx, body.x(), met);
                }
            }
        }
    }

    @Test
    void nothingGetsIntoOrThroughASolid() {
        for (int round = 0; round < 150; round++) {
            String[] rows = new String[10];
            Arrays.setAll(
                    rows,
                    row -> row % 9 == 0
                            ? "##########"
                            : random.ints(8, 0, 24)
                                    .mapToObj(i -> i < 10 && row != 1 ? "#/LabcdV-s".substring(i, i + 1) : " ")
                                    .collect(Collectors.joining("", "#", "#")));
            Terrain room = Level.terrain(rows);
            room.add(Polygon.around(random.doubles(6, 40, 140).toArray()))
                    .add(Shape.circle(random.nextInt(40, 140), 100, 9));
            Shape body = body(80, 24);
            TerrainSweep sweep = new TerrainSweep();
            for (int tick = 0; tick < 200; tick++) {
                int most = tick % 10 == 0 ? 1000 : 8;
                Contacts met = round % 2 == 0
                        ? collider.walk(body, speed(most), speed(most), room)
                        : collider.move(body, speed(most), speed(most), room);
                sweep.cast(new Path().of(body), room);
                if (met.crushed() || sweep.inSolid || Math.abs(body.x() - 80) > 64 || Math.abs(body.y() - 80) > 64) {
                    fail("Round %d, tick %d: at %s, %s, %s", round, tick, body.x(), body.y(), met);
                }
            }
        }
    }

    @Test
    void aBodyPressedAgainstAWallOfTilesKeepsItsSpeedAlongIt() {
        Terrain floor = Level.terrain("", "#".repeat(40));
        Terrain wall = Level.terrain(Collections.nCopies(40, " #").toArray(String[]::new));
        for (int round = 0; round < 400; round++) {
            boolean level = round % 2 == 0;
            Shape body = level ? body(320, 0) : body(0, 320);
            double along = speed(4);
            double into = random.nextBoolean() ? Math.abs(along) : random.nextDouble(5);
            for (int tick = 0; tick < 60; tick++) {
                collider.move(body, level ? along : into, level ? into : along, level ? floor : wall);
            }
            assertThat(level ? body.x() : body.y()).isCloseTo(320 + 60 * along, within(1e-6));
        }
    }

    @Test
    void aRiderKeepsItsPlaceOnALiftThatGoesAnywhere() {
        for (int round = 0; round < 40; round++) {
            Shape lift = Shape.box(0, 100, 48, 6);
            Terrain terrain = round % 2 == 0 ? new Terrain().addPlatform(lift) : new Terrain().add(lift);
            Shape body = body(5, 0);
            collider.walk(body, 0, 200, terrain);
            for (int tick = 0; tick < 300; tick++) {
                lift.moveBy(speed(30), speed(30));
                collider.beginTick();
                assertThat(collider.walk(body, 0, 0.25, terrain).floor()).isTrue();
            }
            assertThat(body.x() - lift.x()).isCloseTo(5, within(1e-6));
            assertThat(body.y() + body.height() / 2).isCloseTo(lift.top(), within(1e-9));
        }
    }

    @Test
    void aRayMeetsWhatASweptPointMeetsInAMask() {
        Mask mask = new Mask(30, 30).place(0, 0, 16, 16);
        String[] rows = new String[30];
        for (int row = 0; row < 30; row++) {
            rows[row] = random.ints(30, 0, 12).mapToObj(i -> i == 0 ? "#" : " ").collect(Collectors.joining());
            for (int column = 0; column < 30; column++) {
                mask.set(column, row, rows[row].charAt(column) == '#');
            }
        }
        Terrain terrain = Level.terrain(rows);
        for (int round = 0; round < 2000; round++) {
            Shape point = Shape.box(random.nextDouble(-50, 530), random.nextDouble(-50, 530), 0, 0);
            double dx = speed(400);
            double dy = speed(400);
            Hit expected = collider.sweep(point, dx, dy, mask);
            Hit actual = collider.ray(point.x(), point.y(), dx, dy, terrain);
            double time = collider.overlap(point, mask) ? 0 : expected == null ? 2 : expected.time();
            assertThat(actual == null ? 2 : actual.time()).isCloseTo(time, within(1e-5));
        }
    }
}
