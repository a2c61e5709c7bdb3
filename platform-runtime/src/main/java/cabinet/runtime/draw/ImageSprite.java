package cabinet.runtime.draw;

import cabinet.api.Sprite;

/** A rectangle of an {@link Image}. */
public final class ImageSprite implements Sprite {
    private final Image image;
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    // Worked out once, so that drawing a sprite only reads fields.
    final int imageId;
    final long packedRegion;
    final int kind;
    final double naturalWidth;
    final double naturalHeight;

    /** Makes a sprite of a whole image. */
    public ImageSprite(Image image) {
        this(image, 0, 0, image.width(), image.height());
    }

    private ImageSprite(Image image, int left, int top, int width, int height) {
        this.image = image;
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        this.imageId = image.id();
        this.packedRegion = Quad.region(left, top, width, height);
        this.kind = hasClearRim() ? Quad.CUTOUT : Quad.SPRITE;
        this.naturalWidth = width;
        this.naturalHeight = height;
    }

    private boolean hasClearRim() {
        for (int x = 0; x < width; x++) {
            if (!isClear(x, 0) || !isClear(x, height - 1)) {
                return false;
            }
        }
        for (int y = 0; y < height; y++) {
            if (!isClear(0, y) || !isClear(width - 1, y)) {
                return false;
            }
        }
        return true;
    }

    private boolean isClear(int x, int y) {
        return image.argb()[(top + y) * image.width() + left + x] >>> 24 == 0;
    }

    /** Returns the whole image that this sprite is a part of. */
    public Image image() {
        return image;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public ImageSprite region(int x, int y, int width, int height) {
        if (x < 0 || y < 0 || width < 1 || height < 1 || width > this.width - x || height > this.height - y) {
            throw new IllegalArgumentException("The region " + width + " x " + height + " at " + x + ", " + y
                    + " is not inside a sprite of " + this.width + " x " + this.height);
        }
        return new ImageSprite(image, left + x, top + y, width, height);
    }
}
