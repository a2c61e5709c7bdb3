package cabinet.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class CameraTest {
    private final Camera camera = new Camera(320, 180).keepInside(0, 0, 1000, 100);

    @Test
    void staysInsideTheWorldAndCentresOneThatIsTooSmall() {
        camera.moveTo(2000, 0);
        assertThat(List.of(camera.x(), camera.y())).containsExactly(840.0, 50.0);
        camera.follow(640, 0, 0.25);
        assertThat(camera.x()).isEqualTo(790);
        camera.keepInside(-500, -200, 400, 400).moveTo(-999, 999);
        assertThat(List.of(camera.x(), camera.y())).containsExactly(-340.0, 110.0);
    }

    @Test
    void findsThePointerInTheWorldAtAnyZoom() {
        camera.setZoom(4);
        camera.moveTo(500, 0);
        assertThat(List.of(camera.worldX(0), camera.worldY(180))).containsExactly(460.0, 45.0);
        assertThatThrownBy(() -> camera.setZoom(0)).hasMessageContaining("positive");
    }
}
