package cabinet.host.gl;

import static org.lwjgl.opengl.GL33C.*;

import cabinet.runtime.draw.Image;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** The images of one run, by id. Made by {@link Renderer#newTextures}, and used on the renderer's thread. */
public final class Textures implements AutoCloseable {
    private static final int STRIP_ROWS = 64;

    /** Makes a shrunken sprite favour the larger mipmap, since plain trilinear filtering looks soft. */
    private static final float SHARPEN = -0.4f;

    private final GlObjects objects;
    private final Map<Integer, Texture> byId = new HashMap<>();

    Textures(GlObjects objects) {
        this.objects = objects;
    }

    /** Uploads an image, in place of any with the same id. The pixels are not kept. */
    public void add(Image image) {
        int name = objects.newTexture(Program.IMAGE_UNIT, GL_LINEAR_MIPMAP_LINEAR);
        Texture replaced = byId.put(image.id(), new Texture(name, image.width(), image.height()));
        if (replaced != null) {
            objects.deleteTexture(replaced.name());
        }
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, SHARPEN);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width(), image.height(), 0, GL_BGRA, GL_UNSIGNED_BYTE, 0L);
        IntBuffer strip = MemoryUtil.memAllocInt(image.width() * STRIP_ROWS);
        try {
            for (int top = 0; top < image.height(); top += STRIP_ROWS) {
                int rows = Math.min(STRIP_ROWS, image.height() - top);
                for (int i = 0; i < rows * image.width(); i++) {
                    strip.put(i, premultiplied(image.argb()[top * image.width() + i]));
                }
                glTexSubImage2D(GL_TEXTURE_2D, 0, 0, top, image.width(), rows, GL_BGRA, GL_UNSIGNED_BYTE, strip);
            }
        } finally {
            MemoryUtil.memFree(strip);
        }
        glGenerateMipmap(GL_TEXTURE_2D);
    }

    /** Filtering premultiplied pixels cannot bring out the colour hidden under transparent ones. */
    private static int premultiplied(int argb) {
        int alpha = argb >>> 24;
        if (alpha == 0xFF) {
            return argb;
        }
        int result = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            result |= (((argb >> shift & 0xFF) * alpha + 127) / 255) << shift;
        }
        return result;
    }

    @Nullable
    Texture find(int id) {
        return byId.get(id);
    }

    /** Frees every image. The set stays usable, and is empty. */
    @Override
    public void close() {
        for (Texture texture : byId.values()) {
            objects.deleteTexture(texture.name());
        }
        byId.clear();
    }
}
