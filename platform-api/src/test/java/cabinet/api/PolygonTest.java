package cabinet.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class PolygonTest {
    @Test
    void itIsTheHullOfItsPointsInAnyOrder() {
        Polygon polygon = Polygon.around(4, 4, 0, 0, 2, 1, 0, 4, 4, 0, 2, 0, 0, 0);
        assertThat(polygon.corners()).containsExactly(0, 0, 4, 0, 4, 4, 0, 4);
        assertThat(Polygon.around(5, 1, 1, 3, 3, 2).corners()).containsExactly(1, 3, 5, 1);
    }

    @Test
    void placingTurnsClockwiseAndThenMoves() {
        Polygon placed = Polygon.around(0, 0, 4, 0, 0, 2).placed(10, 20, Math.PI / 2);
        assertThat(new double[] {placed.left(), placed.top(), placed.width(), placed.height()})
                .containsExactly(new double[] {8, 20, 2, 4}, within(1e-12));
    }

    @Test
    void pointsMustBeFinitePairs() {
        assertThatThrownBy(() -> Polygon.around(1, 2)).hasMessageContaining("two or more");
        assertThatThrownBy(() -> Polygon.around(1, 2, 3, 4, 5)).hasMessageContaining("x and y");
        assertThatThrownBy(() -> Polygon.around(1, 2, 3, Double.NaN)).hasMessageContaining("finite");
    }
}
