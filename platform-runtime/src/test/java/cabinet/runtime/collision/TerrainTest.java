package cabinet.runtime.collision;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import cabinet.api.Contacts;
import cabinet.api.MapLayer;
import cabinet.api.Polygon;
import cabinet.api.Shape;
import cabinet.api.Terrain;
import cabinet.runtime.draw.DrawList;
import cabinet.runtime.draw.RecordingCanvas;
import java.util.List;
import org.junit.jupiter.api.Test;

class TerrainTest {
    private final Collider collider = new Collider();

    /** A body of 10 by 14 with its feet at a point. */
    private static Shape standing(double x, double y) {
        return Shape.box(x, y - 7, 10, 14);
    }

    private static double feet(Shape body) {
        return body.y() + body.height() / 2;
    }

    private Contacts walk(Shape body, double dx, double dy, Terrain terrain) {
        collider.beginTick();
        return collider.walk(body, dx, dy, terrain);
    }

    private static String sides(Contacts met) {
        return (met.floor() ? "floor " : "")
                + (met.ceiling() ? "ceiling " : "")
                + (met.left() ? "left " : "")
                + (met.right() ? "right " : "")
                + (met.crushed() ? "crushed " : "");
    }

    @Test
    void aBodyStopsExactlyAtEachSideOfARoom() {
        Terrain room = Level.terrain("####", "#  #", "#  #", "####");
        Shape body = standing(30.1, 40.3);
        assertThat(sides(walk(body, 1e6, 1e6, room))).isEqualTo("floor right ");
        assertThat(List.of(body.x(), body.y())).containsExactly(43.0, 41.0);
        assertThat(sides(walk(body, 0, 0, room))).isEqualTo("floor ");
        assertThat(sides(collider.move(body, -77.7, -99.9, room))).isEqualTo("ceiling left ");
        assertThat(List.of(body.x(), body.y())).containsExactly(21.0, 23.0);
        assertThat(sides(walk(body, 0, -1, room))).isEqualTo("ceiling ");
    }

    @Test
    void aBodyFitsAGapOfItsOwnSize() {
        Shape body = Shape.box(8, 24, 16, 16);
        assertThat(sides(walk(body, 40, 1, Level.terrain("####", "", "####")))).isEqualTo("floor ");
        assertThat(body.x()).isEqualTo(48);
    }

    @Test
    void aBodyStandsStillOnASlopeAndSlidesOffASteepOne() {
        Shape body = standing(20, 0);
        assertThat(walk(body, 0, 50, Level.terrain(" /")).floor()).isTrue();
        assertThat(body.x()).isEqualTo(20);
        assertThat(feet(body)).isCloseTo(7, within(1e-9));

        Terrain steep =
                new Terrain().add(Polygon.around(0, 100, 40, 0, 40, 100)).add(Shape.box(0, 110, 400, 20));
        body = standing(20, 0);
        assertThat(walk(body, 0, 50, steep).floor()).isFalse();
        assertThat(body.x()).isLessThan(20);
        assertThat(walk(body, 0, 500, steep).floor()).isTrue();
        assertThat(sides(walk(body, 3, 1, steep))).isEqualTo("floor right ");
        assertThat(feet(body)).isCloseTo(100, within(1e-9));
    }

    @Test
    void aBodyWedgedBetweenSteepSlopesStands() {
        Terrain notch =
                new Terrain().add(Polygon.around(0, 0, 20, 100, 0, 100)).add(Polygon.around(40, 0, 20, 100, 40, 100));
        Shape body = standing(15, 0);
        assertThat(walk(body, 0, 500, notch).floor()).isTrue();
        assertThat(feet(body)).isCloseTo(75, within(1e-6));
    }

    @Test
    void aWalkGetsOverSmallBumpsButNotOverSteps() {
        Terrain terrain = new Terrain()
                .add(Shape.box(0, 10, 200, 20))
                .add(Shape.box(20, 0, 10, 1))
                .add(Shape.box(60, 0, 10, 4));
        Shape body = standing(0, 0);
        for (int i = 1; i <= 24; i++) {
            assertThat(sides(walk(body, 2, 0.1, terrain))).isEqualTo("floor ");
            assertThat(body.x()).isCloseTo(2 * i, within(1e-9));
        }
        assertThat(walk(body, 3, 0.1, terrain).right()).isTrue();
    }

    @Test
    void aLedgeAndAJumpLeaveTheFloor() {
        Terrain terrain = Level.terrain("", "#", "####");
        Shape body = standing(20, 16);
        assertThat(walk(body, 2, 0.25, terrain).floor()).isFalse();
        assertThat(feet(body)).isEqualTo(16.25);
        assertThat(walk(standing(8, 16), 1, -0.01, terrain).floor()).isFalse();
    }

    @Test
    void aOneWayPlatformStopsOnlyWhatComesDownOnIt() {
        Terrain terrain = Level.terrain("", " --#", "", "####");
        Shape body = standing(4, 24);
        assertThat(sides(walk(body, 20, 0, terrain))).isEmpty();
        assertThat(sides(walk(body, 0, 100, terrain))).isEqualTo("floor ");
        assertThat(collider.drop(body, terrain)).isFalse();
        assertThat(sides(walk(body, 0, -40, terrain))).isEmpty();
        assertThat(walk(body, 0, 100, terrain).floor()).isTrue();
        assertThat(feet(body)).isEqualTo(16);
        assertThat(collider.drop(standing(46, 16), terrain)).isFalse();
        assertThat(collider.drop(body, terrain)).isTrue();
        walk(body, 0, 100, terrain);
        assertThat(feet(body)).isEqualTo(48);
    }

    @Test
    void oneWayStairsCanBeClimbedAndDroppedThrough() {
        Terrain terrain = Level.terrain("   s-", "  s", " s", "#####");
        Shape body = standing(8, 48);
        for (int i = 0; i < 19; i++) {
            assertThat(sides(walk(body, 2, 0.25, terrain))).isEqualTo("floor ");
        }
        assertThat(feet(body)).isCloseTo(13, within(1e-9));
        assertThat(collider.drop(body, terrain)).isTrue();
        for (int i = 0; i < 60; i++) {
            walk(body, 0, 1, terrain);
        }
        assertThat(feet(body)).isEqualTo(48);
    }

    @Test
    void aFlightOverheadDoesNotLetABodyThroughItsOwn() {
        Terrain doubled = new Terrain(Level.of("  s", " s", "###"), Level.of(" s", "s"));
        Shape body = Shape.box(8, 22, 10, 20);
        for (int i = 0; i < 12; i++) {
            assertThat(sides(walk(body, 2, 0.25, doubled))).isEqualTo("floor ");
        }
        assertThat(feet(body)).isCloseTo(11, within(1e-9));
    }

    @Test
    void aFastBodyGoesOverACrestUnderALowRoof() {
        Shape body = standing(8, 48);
        Terrain roof = Level.terrain("  ####", "", " /####", "######");
        assertThat(sides(walk(body, 40, 0.25, roof))).isEqualTo("floor ");
        assertThat(new double[] {body.x(), feet(body)}).containsExactly(new double[] {48, 32}, within(1e-9));
    }

    @Test
    void aTerrainFollowsItsCellsAndShapes() {
        MapLayer layer = Level.of("#" + " ".repeat(998) + "#");
        Shape door = Shape.box(100, 8, 4, 16);
        Terrain terrain = new Terrain(layer).add(door);
        Shape body = Shape.circle(40, 8, 5);
        collider.move(body, 1e5, 0, terrain);
        assertThat(body.x()).isEqualTo(93);
        terrain.remove(door);
        collider.move(body, 1e5, 0, terrain);
        assertThat(body.x()).isEqualTo(999 * 16 - 5);
        layer.set(999, 0, null);
        assertThat(sides(collider.move(body, 1e5, 0, terrain))).isEmpty();
    }

    @Test
    void aRiderIsCarriedOnceATickAndNotFromAbove() {
        Shape lift = Shape.box(0, 2, 40, 4);
        Shape twin = Shape.box(0, 2, 40, 4);
        Terrain terrain = new Terrain().addPlatform(lift).add(twin);
        Shape rider = standing(0, 0);
        Shape flier = standing(0, 0);
        lift.moveBy(3, 0);
        twin.moveBy(3, 0);
        walk(rider, 0, 1, terrain);
        collider.walk(rider, 0, 1, terrain);
        collider.move(flier, 0, 0, terrain);
        assertThat(List.of(rider.x(), flier.x())).containsExactly(3.0, 0.0);
    }

    @Test
    void aRisingLiftPicksUpWhatItPasses() {
        Shape lift = Shape.box(0, 30, 40, 4);
        Terrain terrain = new Terrain().addPlatform(lift);
        Shape body = standing(0, 20);
        lift.moveBy(0, -50);
        assertThat(walk(body, 0, 1, terrain).floor()).isTrue();
        assertThat(feet(body)).isEqualTo(lift.top());
    }

    @Test
    void aMovingSolidPushesAndThenCrushes() {
        Shape press = Shape.box(0, 8, 2, 100);
        Terrain terrain = Level.terrain("    #", "#####").add(press);
        Shape body = standing(20, 16);
        press.moveTo(53, 8);
        assertThat(walk(body, 0, 1, terrain).crushed()).isFalse();
        assertThat(body.x()).isEqualTo(59);
        press.moveBy(1, 0);
        assertThat(sides(walk(body, 0, 1, terrain))).isEqualTo("floor crushed ");
    }

    @Test
    void aBodyInTheTerrainDoesNotStopItself() {
        Shape crate = Shape.box(8, 0, 8, 8);
        walk(crate, 4, 50, Level.terrain("", "##").add(crate));
        assertThat(List.of(crate.x(), crate.y())).containsExactly(12.0, 12.0);
    }

    @Test
    void aBodyPlacedInTheFloorComesOut() {
        Shape body = standing(17, 23);
        assertThat(sides(walk(body, 0, 1, Level.terrain("", "###", "###")))).isEqualTo("floor ");
        assertThat(List.of(body.x(), feet(body))).containsExactly(17.0, 16.0);
    }

    @Test
    void seenFromAboveABodySlidesAlongDiagonalsAndRoundCorners() {
        Shape box = Shape.box(0, 0, 2, 2);
        collider.move(box, 20, 0, new Terrain().add(Polygon.around(-88, 100, 112, -100)));
        assertThat(new double[] {box.x(), box.y()}).containsExactly(new double[] {15, -5}, within(1e-9));
        Terrain pillar = Level.terrain("", " #");
        Shape ball = Shape.circle(0, 13, 6);
        for (int i = 0; i < 50; i++) {
            collider.move(ball, 1, 0, pillar);
        }
        assertThat(ball.x()).isGreaterThan(40);
    }

    @Test
    void aRayIsStoppedBySeamsButNotByAGraze() {
        Terrain terrain = Level.terrain("  --", "   /", "####");
        assertThat(collider.ray(16, 0, 0, 64, terrain)).isEqualTo(new Sweep.Contact(0.5, 0, -1, 0));
        assertThat(collider.ray(16, 32, 0, 1, terrain)).isEqualTo(new Sweep.Contact(0, 0, -1, 0));
        assertThat(collider.ray(8, 40, 5, 0, terrain)).isEqualTo(new Sweep.Contact(0, -1, 0, 0));
        assertThat(collider.ray(40, -8, 0, 16, terrain)).isEqualTo(new Sweep.Contact(0.5, 0, -1, 0));
        assertThat(requireNonNull(collider.ray(0, 24, 112, 0, terrain)).time()).isCloseTo(0.5, within(1e-6));
        assertThat(collider.ray(-10, 32, 50, 0, terrain)).isNull();
        assertThat(collider.ray(16, 32, 3, -9, terrain)).isNull();
        assertThat(collider.ray(40, 20, 0, -40, terrain)).isNull();
        assertThat(collider.ray(Double.NaN, 0, 0, 64, terrain)).isNull();
    }

    @Test
    void polygonsOverlapUnlessTheyOnlyTouch() {
        Polygon wedge = Polygon.around(0, 10, 10, 0, 10, 10);
        assertThat(List.of(
                        collider.overlap(Shape.box(4, 4, 2.1, 2.1), wedge),
                        collider.overlap(Shape.circle(3, 3, 2.9), wedge),
                        collider.overlap(wedge, wedge.placed(4, 4, 0)),
                        collider.overlap(wedge, Polygon.around(0, 0, 9, 9))))
                .containsOnly(true);
        assertThat(List.of(
                        collider.overlap(Shape.box(4, 4, 2, 2), wedge),
                        collider.overlap(Shape.circle(13, 13, 4.2), wedge),
                        collider.overlap(wedge, wedge.placed(10, 10, Math.PI)),
                        collider.overlap(Polygon.around(0, 0, 1, 1), Polygon.around(2, 2, 3, 3))))
                .containsOnly(false);
    }

    @Test
    void aMovementThatIsNotFiniteIsRefused() {
        assertThatThrownBy(() -> walk(standing(0, 0), Double.NaN, 0, new Terrain()))
                .hasMessageContaining("cannot move by NaN");
    }

    @Test
    void theOverlayShowsTheTerrainAroundABody() {
        collider.trace(true);
        walk(standing(8, 16), 0, 1, Level.terrain("", "#/" + " ".repeat(50) + "#"));
        DrawList list = DrawList.local();
        RecordingCanvas canvas = new RecordingCanvas();
        canvas.begin(list);
        collider.drawOverlay(canvas, 1);
        canvas.end();
        assertThat(list.shapeCount()).isEqualTo(4 + 3 + 1);
    }
}
