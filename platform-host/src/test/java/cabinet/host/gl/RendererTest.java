package cabinet.host.gl;

import static cabinet.host.gl.Easel.BLUE;
import static cabinet.host.gl.Easel.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL33C.*;

import cabinet.api.Sprite;
import cabinet.api.TextStyle;
import cabinet.runtime.draw.DrawList;
import cabinet.runtime.draw.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RendererTest {
    @AutoClose
    private Easel easel;

    @BeforeEach
    void open() {
        easel = new Easel();
    }

    private static long objectsInTheDriver() {
        return IntStream.range(1, 1000)
                .mapToLong(name -> IntStream.of(
                                glIsTexture(name) ? 1 : 0,
                                glIsBuffer(name) ? 1 : 0,
                                glIsSampler(name) ? 1 : 0,
                                glIsProgram(name) ? 1 : 0,
                                glIsVertexArray(name) ? 1 : 0,
                                glIsFramebuffer(name) ? 1 : 0,
                                glIsRenderbuffer(name) ? 1 : 0)
                        .sum())
                .sum();
    }

    private void playOneRun(int size) {
        Sprite sprite = easel.sprite(1, RED);
        easel.textures.add(new Image(999, size, size, new int[size * size]));
        easel.textures.add(new Image(999, 1, 1, new int[1]));
        easel.renderer.beginOffscreen(size, 2 * size);
        easel.draw(canvas -> {
            canvas.sprite(sprite, 0, 0, 9, 9);
            canvas.text("Run", 0, 20, TextStyle.of(size), RED);
        });
        easel.textures.close();
    }

    @Test
    void objectsStayLevelOverRunsAndSizes() {
        playOneRun(10);
        long level = objectsInTheDriver();
        IntStream.range(11, 60).forEach(this::playOneRun);
        assertThat(objectsInTheDriver()).isEqualTo(level);
        assertThat(easel.renderer.liveObjects()).isZero();
        easel.sprite(1, RED);
        assertThat(objectsInTheDriver()).isEqualTo(level + 1);
        assertThat(easel.renderer.liveObjects()).isOne();
    }

    @Test
    void aFrameWithNoSizeDrawsNothing() {
        easel.renderer.begin(0, 0);
        easel.renderer.draw(
                Easel.record(DrawList.local(), canvas -> canvas.circle(5, 5, 5, RED)), easel.textures, Easel.scaled(1));
        easel.renderer.end();
        assertThat(easel.renderer.drawCalls()).isZero();
        assertThat(glGetError()).isEqualTo(GL_NO_ERROR);
        assertThatThrownBy(() -> easel.renderer.capture().png()).hasMessage("The frame has no pixels");
    }

    @Test
    void aSizeBeyondTheDriverIsRefused() {
        assertThatThrownBy(() -> easel.renderer.beginOffscreen(1 << 20, 1)).hasMessageContaining("pixels each way");
    }

    @Test
    void aScreenshotIsAnUprightPng() throws IOException {
        easel.draw(canvas -> {
            canvas.rect(0, 0, 4, 4, RED);
            canvas.rect(124, 124, 4, 4, BLUE);
        });
        BufferedImage png =
                ImageIO.read(new ByteArrayInputStream(easel.renderer.capture().png()));
        assertThat(png.getRGB(0, 0)).isEqualTo(RED);
        assertThat(png.getRGB(127, 127)).isEqualTo(BLUE);
        assertThat(png.getRGB(127, 0)).isEqualTo(Easel.BLACK);
    }
}
