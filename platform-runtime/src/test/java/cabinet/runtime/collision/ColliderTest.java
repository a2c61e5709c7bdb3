package cabinet.runtime.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Hit;
import cabinet.api.Mask;
import cabinet.api.Shape;
import cabinet.runtime.draw.Described;
import cabinet.runtime.draw.DrawList;
import cabinet.runtime.draw.RecordingCanvas;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ColliderTest {
    private final Collider collider = new Collider();

    @Test
    void sharingAnEdgeIsNoOverlap() {
        Shape box = Shape.box(5, 5, 10, 10);
        assertThat(collider.overlap(box, Shape.box(15, 5, 10, 10))).isFalse();
        assertThat(collider.overlap(box, Shape.circle(13, 14, 5))).isFalse();
        assertThat(collider.overlap(box, Shape.circle(13, 14, 5.001))).isTrue();
        assertThat(collider.overlap(box, Shape.circle(5, Double.NaN, 5))).isFalse();
        assertThat(collider.overlap(box, Reference.mask(".#", "##"))).isFalse();
    }

    @Test
    void aPointOnASeamIsInsideButOneOnTheSurfaceIsNot() {
        Mask mask = Reference.mask(".##", "###");
        assertThat(collider.overlap(Shape.circle(20, 10, 0), mask)).isTrue();
        assertThat(collider.overlap(Shape.circle(10, 15, 0), mask)).isTrue();
        assertThat(collider.overlap(Shape.circle(10, 10, 0), mask)).isFalse();
        assertThat(collider.overlap(Shape.circle(20, 0, 0), mask)).isFalse();
    }

    @Test
    void aSweepThroughAListNamesTheNearestAndTheEarlierOfATie() {
        Shape ball = Shape.circle(0, 0, 5);
        List<Shape> shapes =
                List.of(ball, Shape.box(90, 0, 10, 10), Shape.box(60, 5, 10, 10), Shape.box(60, -5, 10, 10));
        Hit hit = collider.sweep(ball, 100, 0, shapes);
        assertThat(hit.index()).isEqualTo(2);
        assertThat(List.of(hit.time(), hit.normalX(), hit.normalY())).containsExactly(0.5, -1.0, 0.0);
        assertThat(collider.sweep(ball, 40, 0, shapes)).isNull();
    }

    @Test
    void keepsAShapeInsideByTheLeastMove() {
        Shape room = Shape.box(50, 50, 100, 100);
        Shape ball = Shape.circle(-20, 30, 5);
        assertThat(collider.keepInside(ball, room)).isTrue();
        assertThat(List.of(ball.x(), ball.y())).containsExactly(5.0, 30.0);
        assertThat(collider.keepInside(ball, room)).isFalse();
        Shape plank = Shape.box(0, 200, 300, 10);
        collider.keepInside(plank, room);
        assertThat(List.of(plank.x(), plank.y())).containsExactly(50.0, 95.0);
        assertThatThrownBy(() -> collider.keepInside(plank, ball)).hasMessageContaining("circle");
    }

    @Test
    void missesAllocateNothing() {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Shape ball = Shape.circle(5, 5, 2);
        Shape box = Shape.box(50, 5, 4, 4);
        Mask mask = Reference.mask("..", "##");
        boolean hit = collider.overlap(ball, mask);
        long before = thread.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 10_000; i++) {
            hit |= collider.overlap(ball, box) || collider.overlap(ball, mask);
            hit |= collider.sweep(ball, 9, 0, box) != null || collider.sweep(ball, 9, 1, mask) != null;
        }
        assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
        assertThat(hit).isFalse();
    }

    private List<Described> overlay() {
        try (DrawList list = DrawList.local()) {
            RecordingCanvas canvas = new RecordingCanvas();
            canvas.begin(list);
            collider.drawOverlay(canvas, 1.5);
            canvas.end();
            return list.describe().stream()
                    .filter(drawn -> drawn.kind() == Described.Kind.OUTLINE)
                    .toList();
        }
    }

    @Test
    void theOverlayShowsEachTestedShapeOnceWhileTracing() {
        Shape ball = Shape.circle(5, 5, 2);
        collider.overlap(ball, ball);
        assertThat(overlay()).isEmpty();
        collider.trace(true);
        collider.overlap(ball, Shape.box(5, 5, 8, 8));
        collider.overlap(ball, Shape.box(50, 5, 8, 8));
        collider.overlap(ball, Reference.mask("..#"));
        List<Described> outlines = overlay();
        assertThat(outlines).extracting(drawn -> Math.round(drawn.x())).containsExactly(3L, 1L, 46L, 20L);
        assertThat(outlines.get(0).color())
                .isEqualTo(outlines.get(1).color())
                .isNotEqualTo(outlines.get(2).color());
        collider.beginTick();
        assertThat(overlay()).isEmpty();
    }

    @Test
    void theOverlayIsBounded() {
        collider.trace(true);
        collider.pairs(
                IntStream.range(0, 30_000).mapToObj(i -> Shape.circle(i, 0, 1)).toList(), (first, second) -> {});
        assertThat(overlay()).hasSize(HitboxOverlay.MOST_MARKS);
    }
}
