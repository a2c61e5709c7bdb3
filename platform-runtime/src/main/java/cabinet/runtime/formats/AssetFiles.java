package cabinet.runtime.formats;

import cabinet.runtime.draw.Image;
import cabinet.runtime.draw.ImageSprite;
import java.io.IOException;

/** What the readers need of a plugin's assets. Paths start at the jar's root, and a colour key of -1 is none. */
public interface AssetFiles {
    byte[] read(String path, int mostMegabytes) throws IOException;

    /** Returns the pixels of a PNG, which are not kept and cannot be drawn. */
    Image pixels(String path, int colorKey) throws IOException;

    /** Returns a PNG as {@code Assets.sprite} does. */
    ImageSprite sheet(String path, int colorKey) throws IOException;

    /** Keeps new pixels as an image that can be drawn. */
    ImageSprite keep(int width, int height, int[] argb);
}
