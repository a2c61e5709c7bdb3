package cabinet.host.gl;

import static org.lwjgl.opengl.GL33C.*;

import cabinet.api.Colors;
import java.util.function.LongSupplier;

/** The parts that every list is drawn through, and the OpenGL state that they assume. */
final class Pipeline {
    final Scissor clip = new Scissor();
    private final GlyphAtlas atlas = new GlyphAtlas();
    final Batch batch = new Batch(atlas, clip);
    final Budget budget;
    final TextPainter text;
    final PolygonPainter polygons;

    private final int plainSampler = glGenSamplers();
    private int frameHeight;
    private boolean cleared;

    Pipeline(Fonts fonts, LongSupplier nanoTime) {
        glSamplerParameteri(plainSampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glSamplerParameteri(plainSampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(plainSampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        budget = new Budget(batch, nanoTime);
        text = new TextPainter(new TextLayout(fonts), atlas, batch, budget, clip);
        polygons = new PolygonPainter(batch, budget, clip);
    }

    void beginFrame(int width, int height) {
        frameHeight = height;
        cleared = false;
        glViewport(0, 0, width, height);
        glDisable(GL_SCISSOR_TEST);
        glDisable(GL_DITHER);
        clearTo(Colors.BACKGROUND);
        glEnable(GL_SCISSOR_TEST);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        atlas.beginFrame();
        batch.beginFrame(width, height);
    }

    /** Choosing a mipmap costs a software rasteriser a tenth of a sprite, even when it is always the first. */
    void useMipmaps(boolean wanted) {
        glBindSampler(Program.IMAGE_UNIT, wanted ? 0 : plainSampler);
    }

    /** Fills an area, unless it still has that colour from the start of the frame. Nothing may be waiting in the batch. */
    void clear(Scissor area, int color) {
        if (color != Colors.BACKGROUND || cleared || batch.callsMade() > 0) {
            area.apply(frameHeight);
            clearTo(color);
            cleared = true;
        }
    }

    private static void clearTo(int color) {
        glClearColor((color >> 16 & 0xFF) / 255f, (color >> 8 & 0xFF) / 255f, (color & 0xFF) / 255f, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
}
