package cabinet.host.gl;

import static org.lwjgl.opengl.GL33C.*;

/** A framebuffer that is not a window's, made when it is first bound. */
final class OffscreenTarget {
    private int framebuffer;
    private int pixels;
    private int width;
    private int height;

    void bind(int wantedWidth, int wantedHeight) {
        if (framebuffer == 0) {
            framebuffer = glGenFramebuffers();
            pixels = glGenRenderbuffers();
        }
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        if (wantedWidth != width || wantedHeight != height) {
            resize(wantedWidth, wantedHeight);
        }
    }

    private void resize(int wantedWidth, int wantedHeight) {
        int limit = glGetInteger(GL_MAX_RENDERBUFFER_SIZE);
        if (wantedWidth > limit || wantedHeight > limit) {
            throw new IllegalArgumentException("The graphics driver draws at most " + limit + " pixels each way");
        }
        width = 0;
        glBindRenderbuffer(GL_RENDERBUFFER, pixels);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, wantedWidth, wantedHeight);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw new IllegalStateException(
                    "The graphics driver has no room for " + wantedWidth + " x " + wantedHeight + " pixels");
        }
        width = wantedWidth;
        height = wantedHeight;
    }
}
