package cabinet.host.gl;

import static org.lwjgl.opengl.GL33C.*;

/** A framebuffer that is not a window's, made when it is first bound. */
final class OffscreenTarget {
    private int framebuffer;
    private Texture texture = new Texture(0, 0, 0);

    void bind(int width, int height) {
        if (framebuffer == 0) {
            framebuffer = glGenFramebuffers();
            texture = new Texture(Texture.create(Program.IMAGE_UNIT, GL_NEAREST), 0, 0);
        }
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        if (width != texture.width() || height != texture.height()) {
            resize(width, height);
        }
        // A texture must not be open to reading while it is drawn into.
        glActiveTexture(GL_TEXTURE0 + Program.IMAGE_UNIT);
        glBindTexture(GL_TEXTURE_2D, 0);
    }

    /** What was drawn, the bottom row first. */
    Texture texture() {
        return texture;
    }

    private void resize(int width, int height) {
        int limit = glGetInteger(GL_MAX_TEXTURE_SIZE);
        if (width > limit || height > limit) {
            throw new IllegalArgumentException("The graphics driver draws at most " + limit + " pixels each way");
        }
        texture = new Texture(texture.name(), 0, 0);
        glActiveTexture(GL_TEXTURE0 + Program.IMAGE_UNIT);
        glBindTexture(GL_TEXTURE_2D, texture.name());
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, 0);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.name(), 0);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw new IllegalStateException(
                    "The graphics driver has no room for " + width + " x " + height + " pixels");
        }
        texture = new Texture(texture.name(), width, height);
    }
}
