package cabinet.host.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.glGetError;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Sprite;
import cabinet.host.window.TestWindows;
import cabinet.host.window.Window;
import cabinet.runtime.draw.DrawList;
import cabinet.runtime.draw.Image;
import cabinet.runtime.draw.ImageSprite;
import cabinet.runtime.draw.RecordingCanvas;
import cabinet.runtime.font.Fonts;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** A real renderer with no window, that draws on black. */
final class Easel implements AutoCloseable {
    static final int SIDE = 128;
    static final int BLACK = 0xFF000000;
    static final int WHITE = Colors.WHITE;
    static final int RED = 0xFFFF0000;
    static final int GREEN = 0xFF00FF00;
    static final int BLUE = 0xFF0000FF;

    private final Window window = TestWindows.offscreen(SIDE, SIDE);
    private int images;

    final Renderer renderer;
    final Textures textures;

    Easel() {
        this(new Fonts(), System::nanoTime);
    }

    Easel(Fonts fonts, LongSupplier nanoTime) {
        renderer = new Renderer(fonts, nanoTime);
        textures = renderer.newTextures();
    }

    static DrawList record(DrawList list, Consumer<Canvas> drawing) {
        RecordingCanvas canvas = new RecordingCanvas();
        canvas.begin(list);
        canvas.rect(0, 0, 1e4, 1e4, BLACK);
        drawing.accept(canvas);
        canvas.end();
        return list;
    }

    static Placement scaled(double scale) {
        return new Placement(0, 0, scale, 0, 0, SIDE, SIDE);
    }

    Sprite sprite(int width, int... argb) {
        Image image = new Image(images++, width, argb.length / width, argb);
        textures.add(image);
        return new ImageSprite(image);
    }

    Pixels draw(Consumer<Canvas> drawing) {
        return draw(scaled(1), drawing);
    }

    Pixels draw(Placement placement, Consumer<Canvas> drawing) {
        return show(record(DrawList.local(), drawing), placement);
    }

    Pixels show(DrawList list, Placement placement) {
        renderer.beginOffscreen(SIDE, SIDE);
        renderer.draw(list, textures, placement);
        renderer.end();
        Pixels pixels = new Pixels(renderer.capture());
        assertThat(glGetError()).as("OpenGL's error").isEqualTo(GL_NO_ERROR);
        return pixels;
    }

    @Override
    public void close() {
        textures.close();
        window.close();
    }
}
