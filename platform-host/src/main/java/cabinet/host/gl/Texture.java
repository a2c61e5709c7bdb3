package cabinet.host.gl;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.stb.STBImageResize.*;

import cabinet.runtime.draw.Image;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBIR_RESIZE;
import org.lwjgl.system.MemoryUtil;

/** An image that OpenGL holds, premultiplied so that filtering cannot bring out the colour under transparent pixels. */
record Texture(int name, int width, int height) {
    /** stb makes the mipmaps: a software rasteriser compiles shaders to make them, which would delay the first frame. */
    static Texture of(Image image) {
        int name = create(Program.IMAGE_UNIT, GL_LINEAR_MIPMAP_LINEAR);
        int width = image.width();
        int height = image.height();
        ByteBuffer pixels = MemoryUtil.memAlloc(width * height * Integer.BYTES);
        pixels.asIntBuffer().put(image.argb());
        STBIR_RESIZE job = STBIR_RESIZE.create();
        for (int level = 0; level == 0 || width > 1 || height > 1; level++) {
            int newWidth = Math.max(1, image.width() >> level);
            int newHeight = Math.max(1, image.height() >> level);
            ByteBuffer scaled = MemoryUtil.memAlloc(newWidth * newHeight * Integer.BYTES);
            stbir_resize_init(
                    job, pixels, width, height, 0, scaled, newWidth, newHeight, 0, STBIR_BGRA, STBIR_TYPE_UINT8);
            stbir_set_pixel_layouts(job, level == 0 ? STBIR_BGRA : STBIR_BGRA_PM, STBIR_BGRA_PM);
            stbir_set_filters(job, STBIR_FILTER_BOX, STBIR_FILTER_BOX);
            stbir_resize_extended(job);
            glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, newWidth, newHeight, 0, GL_BGRA, GL_UNSIGNED_BYTE, scaled);
            MemoryUtil.memFree(pixels);
            pixels = scaled;
            width = newWidth;
            height = newHeight;
        }
        MemoryUtil.memFree(pixels);
        return new Texture(name, image.width(), image.height());
    }

    /** Makes a smoothly filtered texture and leaves it bound to a unit, which becomes the active one. */
    static int create(int unit, int minificationFilter) {
        int name = glGenTextures();
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, name);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minificationFilter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        return name;
    }
}
