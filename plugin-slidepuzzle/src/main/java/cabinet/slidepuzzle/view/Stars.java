package cabinet.slidepuzzle.view;

import cabinet.api.Canvas;
import cabinet.api.Colors;

/** Draws a row of three stars. Earned ones are solid and the rest hollow, so colour is not the only sign. */
final class Stars {
    private static final double[] OUTLINE = outline();

    private Stars() {}

    static double width(double radius) {
        return 6.6 * radius;
    }

    static void draw(Canvas canvas, double left, double centerY, double radius, int earned) {
        for (int star = 0; star < 3; star++) {
            canvas.push();
            canvas.translate(left + radius * (1 + 2.3 * star), centerY);
            canvas.scale(radius);
            if (star < earned) {
                canvas.polygon(OUTLINE, Colors.ACCENT);
            }
            for (int i = 0; i < OUTLINE.length; i += 2) {
                int next = (i + 2) % OUTLINE.length;
                canvas.line(
                        OUTLINE[i],
                        OUTLINE[i + 1],
                        OUTLINE[next],
                        OUTLINE[next + 1],
                        0.12,
                        star < earned ? Colors.ACCENT : Colors.MUTED);
            }
            canvas.pop();
        }
    }

    private static double[] outline() {
        double[] corners = new double[20];
        for (int corner = 0; corner < 10; corner++) {
            double distance = corner % 2 == 0 ? 0.95 : 0.43;
            corners[2 * corner] = distance * Math.sin(corner * Math.PI / 5);
            corners[2 * corner + 1] = -distance * Math.cos(corner * Math.PI / 5);
        }
        return corners;
    }
}
