package cabinet.runtime.maps;

import cabinet.api.Sprite;

/** A layer of one picture, which may repeat without end along either axis. */
public final class ImageLayer extends Layer {
    public final Sprite picture;
    public final boolean repeatsX;
    public final boolean repeatsY;

    public ImageLayer(Heading heading, Sprite picture, boolean repeatsX, boolean repeatsY) {
        super(heading);
        this.picture = picture;
        this.repeatsX = repeatsX;
        this.repeatsY = repeatsY;
    }

    @Override
    ImageLayer copy() {
        return new ImageLayer(heading, picture, repeatsX, repeatsY);
    }
}
