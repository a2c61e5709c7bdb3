package cabinet.host.gl;

import static org.lwjgl.opengl.GL33C.*;

import cabinet.api.Blend;
import cabinet.api.Colors;
import cabinet.runtime.font.Fonts;
import java.util.function.LongSupplier;

/** The parts that every list is drawn through, and the OpenGL state that they assume. */
final class Pipeline {
    final Scissor clip = new Scissor();
    private final GlyphAtlas atlas = new GlyphAtlas();
    final Batch batch = new Batch(atlas, clip);
    final Budget budget;
    final TextPainter text;
    final PolygonPainter polygons;

    final Layers layers = new Layers();
    private final int smooth = newSampler(GL_LINEAR, GL_LINEAR);
    private final int nearest = newSampler(GL_NEAREST, GL_NEAREST);
    private final int nearestUnlessShrunk = newSampler(GL_NEAREST, GL_LINEAR_MIPMAP_LINEAR);
    private int frameHeight;
    private boolean cleared;

    Pipeline(Fonts fonts, LongSupplier nanoTime) {

        budget = new Budget(batch, nanoTime);
        text = new TextPainter(fonts, atlas, batch, budget, clip);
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

        atlas.beginFrame();
        batch.beginFrame(width, height);
    }

    private static int newSampler(int enlarging, int shrinking) {
        int sampler = glGenSamplers();
        glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, enlarging);
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, shrinking);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        return sampler;
    }

    /** Choosing a mipmap costs a software rasteriser a tenth of a sprite, even when it is always the first. */
    void sample(boolean hardEdges, boolean mipmaps) {
        batch.useSampler(hardEdges ? (mipmaps ? nearestUnlessShrunk : nearest) : (mipmaps ? 0 : smooth));
    }

    /** Adding and multiplying leave a layer as opaque as it was, so that it does the same to what lies beneath it. */
    void blend(Blend mode) {
        batch.flush();
        switch (mode) {
            case NORMAL -> glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
            case ADD -> glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
            case MULTIPLY -> glBlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        }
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
        glClearColor(
                (color >> 16 & 0xFF) / 255f, (color >> 8 & 0xFF) / 255f, (color & 0xFF) / 255f, (color >>> 24) / 255f);
        glClear(GL_COLOR_BUFFER_BIT);
    }
}
