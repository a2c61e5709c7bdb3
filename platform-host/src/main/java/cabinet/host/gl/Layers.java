package cabinet.host.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The open layers of a list. Each is as large as the frame, so that nothing else need know of it, and is kept for later frames. */
final class Layers {
    private final List<OffscreenTarget> targets = new ArrayList<>();

    /** The framebuffer that each open layer lies over, the innermost first. */
    private final Deque<Integer> beneath = new ArrayDeque<>();

    boolean anyOpen() {
        return !beneath.isEmpty();
    }

    /** Has OpenGL draw into a further layer, which still holds an earlier picture. */
    void open(int frameWidth, int frameHeight) {
        if (targets.size() == beneath.size()) {
            targets.add(new OffscreenTarget());
        }
        beneath.push(glGetInteger(GL_FRAMEBUFFER_BINDING));
        targets.get(beneath.size() - 1).bind(frameWidth, frameHeight);
    }

    /** Has OpenGL draw into what lies beneath the innermost layer, and returns that layer. */
    Texture close() {
        glBindFramebuffer(GL_FRAMEBUFFER, beneath.pop());
        return targets.get(beneath.size()).texture();
    }
}
