package cabinet.host.gl;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.opengl.GL33C.glFinish;

import cabinet.runtime.draw.DrawList;
import cabinet.runtime.font.Fonts;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import org.slf4j.LoggerFactory;

/**
 * Draws frames: {@link #begin}, any number of {@link #draw}, {@link #end}. It must be made and used on the thread whose
 * OpenGL 3.3 context is current. What it holds is freed with that context.
 */
public final class Renderer {
    private final OffscreenTarget offscreen = new OffscreenTarget();
    private final AtomicInteger imageCount = new AtomicInteger();
    private final Pipeline pipeline;
    private int width;
    private int height;
    private int drawCalls;
    private boolean warned;

    public Renderer(Fonts fonts) {
        this(fonts, System::nanoTime);
    }

    Renderer(Fonts fonts, LongSupplier nanoTime) {
        pipeline = new Pipeline(fonts, nanoTime);
    }

    /** Makes an empty set of images. Close it when its run ends. */
    public Textures newTextures() {
        return new Textures(imageCount);
    }

    /** Starts a frame in the window, cleared to the background colour. With no width or height, nothing is drawn. */
    public void begin(int framebufferWidth, int framebufferHeight) {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        start(framebufferWidth, framebufferHeight);
    }

    /** Starts a frame that is only for {@link #capture}, whatever the window's size. */
    public void beginOffscreen(int width, int height) {
        if (width > 0 && height > 0) {
            offscreen.bind(width, height);
        }
        start(width, height);
    }

    private void start(int frameWidth, int frameHeight) {
        boolean visible = frameWidth > 0 && frameHeight > 0;
        width = visible ? frameWidth : 0;
        height = visible ? frameHeight : 0;
        if (visible) {
            pipeline.beginFrame(width, height);
        }
    }

    /** Draws a list over what is there. The list may be refilled as soon as this returns. */
    public void draw(DrawList list, Textures textures, Placement placement) {
        if (width == 0 || !(placement.scale() > 0)) {
            return;
        }
        new ListPainter(pipeline, list, textures, placement).paint(width, height);
        if (pipeline.budget.isSpent() && !warned) {
            warned = true;
            LoggerFactory.getLogger(Renderer.class)
                    .warn("A frame of {} shapes took too long to draw, and was cut short", list.shapeCount());
        }
    }

    /** Ends the frame. */
    public void end() {
        drawCalls = width == 0 ? 0 : pipeline.batch.callsMade();
    }

    /** Waits until OpenGL has done all that it was given, for those who time it. */
    public void awaitDrawing() {
        glFinish();
    }

    /** Reads back the frame. In a window, call this before swapping. */
    public Screenshot capture() {
        return Screenshot.read(width, height);
    }

    /** Returns the number of draw calls in the last frame that was ended. */
    public int drawCalls() {
        return drawCalls;
    }

    /** Returns the number of images in all its sets, so that a leak shows. Its other objects are made only once. */
    public int liveObjects() {
        return imageCount.get();
    }
}
