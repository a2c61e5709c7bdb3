package cabinet.runtime.draw;

import cabinet.api.Blend;
import java.util.Arrays;

/** Premultiplied pixels that colours are blended into, as OpenGL does it for the window. */
final class Sheet {
    final int width;
    final int height;

    /** Alpha, red, green and blue of each pixel, from 0 to 1. */
    private final float[] channels;

    Sheet(int width, int height) {
        this.width = width;
        this.height = height;
        channels = new float[4 * width * height];
    }

    /** Multiplies a premultiplied colour by a straight {@code 0xAARRGGBB}. */
    static void tint(float[] color, int argb) {
        for (int i = 0; i < 4; i++) {
            color[i] *= (argb >>> 24) / 255f * (i == 0 ? 1 : (argb >> (24 - 8 * i) & 0xFF) / 255f);
        }
    }

    void read(int x, int y, float[] color) {
        System.arraycopy(channels, 4 * (y * width + x), color, 0, 4);
    }

    void blend(int x, int y, float[] color, double coverage, Blend mode) {
        int at = 4 * (y * width + x);
        for (int i = mode == Blend.NORMAL ? 0 : 1; i < 4; i++) {
            double added = color[i] * coverage * (mode == Blend.MULTIPLY ? channels[at + i] : 1);
            channels[at + i] =
                    (float) Math.min(1, added + channels[at + i] * (mode == Blend.ADD ? 1 : 1 - color[0] * coverage));
        }
    }

    /** Takes the pixels as opaque. */
    Image toImage() {
        int[] argb = new int[width * height];
        Arrays.setAll(argb, i -> 0xFF << 24 | level(4 * i + 1) << 16 | level(4 * i + 2) << 8 | level(4 * i + 3));
        return new Image(0, width, height, argb);
    }

    private int level(int at) {
        return Math.round(channels[at] * 255);
    }
}
