package cabinet.host.gl;

import cabinet.runtime.draw.Quad;
import java.nio.IntBuffer;

/** Draws a large outline as four strips. As one quad, its empty middle would cost as much as a filled one. */
final class Outlines {
    /** The bits of a record's form from here up to its turn tell the vertex shader which strip to make, from 1 to 4. */
    static final int STRIP_SHIFT = 4;

    private static final int STRIPS = 4;
    private static final double LARGE_PIXELS = 8_000;

    private Outlines() {}

    static boolean isLarge(IntBuffer quads, int quad, double scale) {
        return Quad.isUprightOutline(quads, quad) && Quad.area(quads, quad) * scale * scale > LARGE_PIXELS;
    }

    static void addStrips(Batch batch, IntBuffer quads, int quad) {
        for (int strip = 1; strip <= STRIPS; strip++) {
            batch.add(
                    Program.SHAPES,
                    Quad.left(quads, quad),
                    Quad.top(quads, quad),
                    Quad.right(quads, quad),
                    Quad.bottom(quads, quad),
                    Quad.color(quads, quad),
                    Quad.BOX | strip << STRIP_SHIFT,
                    Quad.detail(quads, quad));
        }
    }
}
