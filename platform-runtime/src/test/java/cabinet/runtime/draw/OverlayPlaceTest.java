package cabinet.runtime.draw;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Shape;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OverlayPlaceTest {
    private final Shape hero = Shape.box(500, 90, 10, 14);
    private final RecordingCanvas canvas = new RecordingCanvas(320, 180, new FontPainter(true));

    /** Where the hero's hitbox is drawn after a scene. */
    private Described hitboxAfter(Consumer<Canvas> scene) {
        DrawList list = DrawList.local();
        canvas.setPixelsPerUnit(4);
        canvas.begin(list);
        canvas.findBodies(List.of(hero));
        scene.accept(canvas);
        IntStream.range(0, 20).forEach(i -> canvas.rect(i * 16, 0, 12, 12, Colors.TEXT));
        double pixel = canvas.beginOverlay();
        canvas.rect(hero.left(), hero.top(), hero.width(), pixel, Colors.WHITE);
        canvas.end();
        return list.describe().get(list.shapeCount() - 1);
    }

    @Test
    void followsTheCameraAndIsOnePixelThick() {
        Described hitbox = hitboxAfter(scene -> {
            scene.push();
            scene.camera(500, 90, 2);
            scene.pop();
        });
        assertThat(List.of(hitbox.x(), hitbox.y(), hitbox.width(), hitbox.height()))
                .containsExactly(150.0, 76.0, 20.0, 0.25);
    }

    @Test
    void followsAGameThatScrollsByItself() {
        Described hitbox = hitboxAfter(scene -> {
            scene.push();
            scene.translate(-100, 0);
            scene.rect(100, 0, 320, 180, Colors.PANEL);
            scene.pop();
            scene.push();
            scene.translate(-400, 5);
            scene.push();
            scene.translate(hero.x(), hero.y());
            scene.rect(-8, -10, 16, 17, Colors.GOOD);
            scene.pop();
            scene.pop();
        });
        assertThat(List.of(hitbox.x(), hitbox.y())).containsExactly(95.0, 88.0);
    }

    @Test
    void ignoresATransformThatWasLeftOpen() {
        Described hitbox = hitboxAfter(scene -> {
            scene.fill(hero, Colors.GOOD);
            scene.push();
            scene.translate(7, 7);
            scene.fade(0);
        });
        assertThat(List.of(hitbox.x(), hitbox.color())).containsExactly(495.0, Colors.WHITE);
    }
}
