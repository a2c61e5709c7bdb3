package cabinet.host.gl;

import cabinet.runtime.draw.Image;

/**
 * One size of an image, premultiplied so that filtering cannot bring out the colour under transparent pixels. Made here
 * because a software rasteriser compiles shaders for {@code glGenerateMipmap}, which would delay the first frame.
 */
final class Mipmap {
    final int width;
    final int height;
    final int[] pixels;

    private Mipmap(int width, int height) {
        this.width = width;
        this.height = height;
        this.pixels = new int[width * height];
    }

    static Mipmap of(Image image) {
        Mipmap full = new Mipmap(image.width(), image.height());
        int[] argb = image.argb();
        for (int i = 0; i < argb.length; i++) {
            int alpha = argb[i] >>> 24;
            full.pixels[i] = alpha == 0xFF ? argb[i] : alpha == 0 ? 0 : premultiplied(argb[i], alpha);
        }
        return full;
    }

    private static int premultiplied(int argb, int alpha) {
        int result = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            result |= (((argb >> shift & 0xFF) * alpha + 127) / 255) << shift;
        }
        return result;
    }

    boolean isLast() {
        return pixels.length == 1;
    }

    /** Along an odd side the middle pixel is the average of three, so that none is dropped. */
    Mipmap halved() {
        Mipmap half = new Mipmap(Math.max(1, width / 2), Math.max(1, height / 2));
        for (int y = 0, top = 0; y < half.height; y++) {
            int rows = span(y, height);
            for (int x = 0, left = 0; x < half.width; x++) {
                int columns = span(x, width);
                half.pixels[y * half.width + x] = average(top * width + left, columns, rows);
                left += columns;
            }
            top += rows;
        }
        return half;
    }

    private static int span(int index, int side) {
        return side == 1 ? 1 : index == side / 4 ? 2 + side % 2 : 2;
    }

    private int average(int first, int columns, int rows) {
        // The four channels, 16 bits each.
        long sums = 0;
        for (int row = first; row < first + rows * width; row += width) {
            for (int at = row; at < row + columns; at++) {
                sums += (pixels[at] & 0x00FF00FFL) | (pixels[at] & 0xFF00FF00L) << 24;
            }
        }
        int count = columns * rows;
        return mean(sums, count)
                | mean(sums >> 32, count) << 8
                | mean(sums >> 16, count) << 16
                | mean(sums >> 48, count) << 24;
    }

    private static int mean(long sum, int count) {
        return ((char) sum + count / 2) / count;
    }
}
