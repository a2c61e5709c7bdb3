package cabinet.host.app;

import cabinet.api.Colors;
import cabinet.host.window.Window;
import cabinet.runtime.draw.Image;

/** The picture by which the desktop shows the window. */
final class WindowIcon {
    private static final int SIZE = 64;

    private WindowIcon() {}

    /** A game's icon, in the middle of a square. */
    static void set(Window window, Image icon) {
        int side = Math.max(icon.width(), icon.height());
        int[] pixels = new int[side * side];
        for (int y = 0; y < icon.height(); y++) {
            int start = (y + (side - icon.height()) / 2) * side + (side - icon.width()) / 2;
            System.arraycopy(icon.argb(), y * icon.width(), pixels, start, icon.width());
        }
        window.setIcon(side, pixels);
    }

    /** Cabinet's icon: a T of four blocks on a dark, rounded square. */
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
