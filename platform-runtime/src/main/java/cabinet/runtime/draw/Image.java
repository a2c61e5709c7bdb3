package cabinet.runtime.draw;

/**
 * Decoded pixels, row by row from the top, as {@code 0xAARRGGBB} with straight alpha.
 *
 * @param id how draw lists name this image: small, counted from 0 in each run
 */
public record Image(int id, int width, int height, int[] argb) {
    /** The most pixels along either side. */
    public static final int MAX_SIDE = 8192;

    public Image {
        if (id < 0 || id > Character.MAX_VALUE) {
            throw new IllegalArgumentException("An image id must be from 0 to 65,535, not " + id);
        }
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "An image must be 1 to " + MAX_SIDE + " pixels each way, not " + width + " x " + height);
        }
        if (argb.length != width * height) {
            throw new IllegalArgumentException(argb.length + " pixels do not make " + width + " x " + height);
        }
    }
}
