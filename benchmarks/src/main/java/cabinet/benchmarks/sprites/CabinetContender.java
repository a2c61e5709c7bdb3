package cabinet.benchmarks.sprites;

import static org.lwjgl.opengl.GL33C.*;

import cabinet.host.gl.Placement;
import cabinet.host.gl.Renderer;
import cabinet.host.gl.Screenshot;
import cabinet.host.gl.Textures;
import cabinet.runtime.draw.DrawList;
import java.util.function.Function;

/** Cabinet's renderer, fed by something that records the crowd. */
final class CabinetContender implements Contender {
    private static final Placement WHOLE = Placement.fit(Crowd.WIDTH, Crowd.HEIGHT, 0, 0, Crowd.WIDTH, Crowd.HEIGHT);

    private final Renderer renderer;
    private final Textures textures;
    private final Function<Job, DrawList> recorder;
    private final int incompleteTarget = glGenFramebuffers();

    CabinetContender(Renderer renderer, Function<Job, DrawList> recorder) {
        this.renderer = renderer;
        this.recorder = recorder;
        textures = renderer.newTextures();
        textures.add(Crowd.sheet());
    }

    /** OpenGL refuses draw calls into a framebuffer with no attachment, but still takes the uploads. */
    @Override
    public long submit(Job job) {
        renderer.beginOffscreen(Crowd.WIDTH, Crowd.HEIGHT);
        glFinish();
        glBindFramebuffer(GL_FRAMEBUFFER, incompleteTarget);
        long start = System.nanoTime();
        draw(job);
        return System.nanoTime() - start;
    }

    @Override
    public long frame(Job job) {
        long start = System.nanoTime();
        renderer.beginOffscreen(Crowd.WIDTH, Crowd.HEIGHT);
        draw(job);
        glFinish();
        return System.nanoTime() - start;
    }

    private void draw(Job job) {
        renderer.draw(recorder.apply(job), textures, WHOLE);
        renderer.end();
    }

    @Override
    public int[] picture(Job job) {
        frame(job);
        Screenshot shot = renderer.capture();
        int[] pixels = new int[shot.width() * shot.height()];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = shot.pixel(i % shot.width(), i / shot.width()) & 0xFFFFFF;
        }
        return pixels;
    }
}
