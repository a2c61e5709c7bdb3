package cabinet.host.gl;

import static org.lwjgl.opengl.GL33C.glDeleteTextures;

import cabinet.runtime.draw.Image;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The images of one run, by id. Made by {@link Renderer#newTextures}, and used on the renderer's thread. */
public final class Textures implements AutoCloseable {
    private final AtomicInteger countInAllSets;
    private final Map<Integer, Texture> byId = new HashMap<>();

    Textures(AtomicInteger countInAllSets) {
        this.countInAllSets = countInAllSets;
    }

    /** Uploads an image, in place of any with the same id. The pixels are not kept. */
    public void add(Image image) {
        countInAllSets.incrementAndGet();
        Texture replaced = byId.put(image.id(), Texture.of(image));
        if (replaced != null) {
            delete(replaced);
        }
    }

    @Nullable
    Texture find(int id) {
        return byId.get(id);
    }

    private void delete(Texture texture) {
        glDeleteTextures(texture.name());
        countInAllSets.decrementAndGet();
    }

    /** Frees every image. The set stays usable, and is empty. */
    @Override
    public void close() {
        byId.values().forEach(this::delete);
        byId.clear();
    }
}
