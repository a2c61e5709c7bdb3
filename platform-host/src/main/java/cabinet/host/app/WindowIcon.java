package cabinet.host.app;

import cabinet.api.Colors;
import cabinet.host.window.Window;

/** Cabinet's icon: a T of four blocks on a dark, rounded square. */
final class WindowIcon {
    private static final int SIZE = 64;

    private WindowIcon() {}

    static void set(Window window) {
        int[] pixels = new int[SIZE * SIZE];
        paint(pixels, 0, 0, SIZE, 12, Colors.RAISED);
        for (int[] block : new int[][] {{7, 16}, {24, 16}, {41, 16}, {24, 33}}) {
            paint(pixels, block[0], block[1], 16, 3, Colors.ACCENT);
        }
        window.setIcon(SIZE, pixels);
    }

    private static void paint(int[] pixels, int left, int top, int side, int radius, int color) {
        double middle = (side - 1) / 2.0;
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                double outX = Math.max(0, Math.abs(x - middle) - middle + radius);
                double outY = Math.max(0, Math.abs(y - middle) - middle + radius);
                if (Math.hypot(outX, outY) <= radius + 0.25) {
                    pixels[(top + y) * SIZE + left + x] = color;
                }
            }
        }
    }
}
