package cabinet.host.gl;

import static org.lwjgl.opengl.GL33C.*;

import cabinet.runtime.draw.Image;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The images of one run, by id. Made by {@link Renderer#newTextures}, and used on the renderer's thread. */
public final class Textures implements AutoCloseable {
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
        Mipmap level = Mipmap.of(image);
        upload(0, level);
        for (int index = 1; !level.isLast(); index++) {
            level = level.halved();
            upload(index, level);
        }
    }

    private static void upload(int index, Mipmap level) {
        glTexImage2D(
                GL_TEXTURE_2D, index, GL_RGBA8, level.width, level.height, 0, GL_BGRA, GL_UNSIGNED_BYTE, level.pixels);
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
