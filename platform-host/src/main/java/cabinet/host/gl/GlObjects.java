package cabinet.host.gl;

import static org.lwjgl.opengl.GL33C.*;

/** Counts a renderer's OpenGL objects, so that a leak shows. */
final class GlObjects {
    private int live;

    int live() {
        return live;
    }

    /** Counts an object that has just been made, and returns its name. */
    int made(int name) {
        live++;
        return name;
    }

    void deleted(int count) {
        live -= count;
    }

    /** Makes a smoothly filtered texture and leaves it bound to a unit, which becomes the active one. */
    int newTexture(int unit, int minificationFilter) {
        int texture = made(glGenTextures());
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minificationFilter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        return texture;
    }

    void deleteTexture(int texture) {
        glDeleteTextures(texture);
        deleted(1);
    }
}
