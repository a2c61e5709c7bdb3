package cabinet.acceptance.desktop;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Pixels read from the screen, as 0xRRGGBB. */
public final class Picture {
    private final int width;
    private final int height;
    private final int[] pixels;

    private Picture(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** Reads the X window dump in which Xvfb keeps a screen of depth 24. */
    static Picture ofDump(byte[] dump) {
        ByteBuffer header = ByteBuffer.wrap(dump);
        int width = header.getInt(16);
        int height = header.getInt(20);
        int paletteBytes = 12 * header.getInt(76);
        ByteOrder order = header.getInt(28) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
        int[] pixels = new int[width * height];
        header.position(header.getInt(0) + paletteBytes)
                .slice()
                .order(order)
                .asIntBuffer()
                .get(pixels);
        return new Picture(width, height, pixels);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int at(int x, int y) {
        return pixels[y * width + x] & 0xFFFFFF;
    }

    /** What lies off the picture comes out black. */
    public Picture crop(int left, int top, int partWidth, int partHeight) {
        int[] part = new int[partWidth * partHeight];
        for (int y = Math.max(0, top); y < Math.min(height, top + partHeight); y++) {
            for (int x = Math.max(0, left); x < Math.min(width, left + partWidth); x++) {
                part[(y - top) * partWidth + x - left] = at(x, y);
            }
        }
        return new Picture(partWidth, partHeight, part);
    }

    /** Returns how many pixels have exactly this colour; its alpha is ignored. */
    public long count(int color) {
        return Arrays.stream(pixels)
                .filter(pixel -> ((pixel ^ color) & 0xFFFFFF) == 0)
                .count();
    }

    public long distinctColors() {
        var seen = new BitSet();
        Arrays.stream(pixels).forEach(pixel -> seen.set(pixel & 0xFFFFFF));
        return seen.cardinality();
    }

    /** Returns the part of the pixels, from 0 to 1, that differ from those of a picture of the same size. */
    public double differenceFrom(Picture other) {
        return IntStream.range(0, pixels.length)
                        .filter(i -> ((pixels[i] ^ other.pixels[i]) & 0xFFFFFF) != 0)
                        .count()
                / (double) pixels.length;
    }

    public void save(Path png) throws IOException {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        ImageIO.write(image, "png", png.toFile());
    }

    @Override
    public String toString() {
        return "a picture of " + width + " x " + height + " in " + distinctColors() + " colours";
    }
}
