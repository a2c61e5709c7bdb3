package cabinet.host.gl;

import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;

/** Measures of a picture drawn on black. */
final class Pixels {
    private final int width;
    private final int[] colors;

    /** The box around all that is not black; right and bottom lie just outside. */
    record Bounds(int left, int top, int right, int bottom) {
        int width() {
            return right - left;
        }

        int height() {
            return bottom - top;
        }
    }

    Pixels(Screenshot shot) {
        width = shot.width();
        colors = IntStream.range(0, width * shot.height())
                .map(i -> shot.pixel(i % width, i / width))
                .toArray();
    }

    int at(int x, int y) {
        return colors[y * width + x];
    }

    int red(int x, int y) {
        return at(x, y) >> 16 & 0xFF;
    }

    long count(int color) {
        return IntStream.of(colors).filter(pixel -> pixel == color).count();
    }

    /** Returns the area covered in red or white, with partly covered pixels counted in part. */
    double ink() {
        return IntStream.of(colors).map(pixel -> pixel >> 16 & 0xFF).sum() / 255.0;
    }

    Bounds bounds() {
        IntSummaryStatistics across = inked().map(i -> i % width).summaryStatistics();
        IntSummaryStatistics down = inked().map(i -> i / width).summaryStatistics();
        return new Bounds(across.getMin(), down.getMin(), across.getMax() + 1, down.getMax() + 1);
    }

    private IntStream inked() {
        return IntStream.range(0, colors.length).filter(i -> colors[i] != Easel.BLACK);
    }

    /** Returns the largest difference in any channel of any pixel. */
    int distanceFrom(Pixels other) {
        return IntStream.range(0, 3 * colors.length)
                .map(i -> Math.abs(channel(i) - other.channel(i)))
                .max()
                .orElseThrow();
    }

    private int channel(int index) {
        return (colors[index / 3] >> (index % 3 * 8)) & 0xFF;
    }
}
