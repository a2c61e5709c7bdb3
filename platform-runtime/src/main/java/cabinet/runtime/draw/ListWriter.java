package cabinet.runtime.draw;

import cabinet.api.TextStyle;
import java.nio.ByteBuffer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Appends to a draw list: groups quads into runs, writes a clip only when a shape needs it, and keeps the limits. */
final class ListWriter {
    private static final int NO_RUN = -2;
    private static final ByteBuffer NO_ROOM = ByteBuffer.allocateDirect(0);

    private final Pen pen;
    private final Pen written = new Pen();
    private @Nullable DrawList list;
    private ByteBuffer quads = NO_ROOM;
    private int position;
    private int limit;
    private int runImage = NO_RUN;
    private int runStart;
    private int characters;
    private int corners;
    private float area;

    ListWriter(Pen pen) {
        this.pen = pen;
    }

    void begin(DrawList target) {
        target.clear();
        list = target;
        quads = target.quads();
        written.reset();
        position = 0;
        runImage = NO_RUN;
        runStart = 0;
        characters = 0;
        corners = 0;
        area = 0;
    }

    void end() {
        if (list != null) {
            endRun();
            list.finish(position / Quad.BYTES, area);
            list = null;
            quads = NO_ROOM;
        }
    }

    /** Appends a quad unless one of its edges is not finite, and returns whether it did. */
    boolean quad(int image, float left, float top, float right, float bottom, long paint, long detail) {
        float size = Math.abs((right - left) * (bottom - top));
        if (!(size <= Float.MAX_VALUE)) {
            return false;
        }
        if (image != runImage || position >= limit) {
            startRun(image);
        }
        int at = position;
        ByteBuffer target = quads;
        target.putLong(at, Quad.pair(left, top));
        target.putLong(at + 8, Quad.pair(right, bottom));
        target.putLong(at + 16, paint);
        target.putLong(at + 24, detail);
        position = at + Quad.BYTES;
        area += size;
        return true;
    }

    /** Returns the offset at which the next quad will go. */
    int position() {
        return position;
    }

    void changeKind(int quadOffset, int kind) {
        quads.put(quadOffset + Quad.KIND_OFFSET, (byte) kind);
    }

    void text(String text, double x, double y, TextStyle style, int color) {
        if (text.length() > Commands.MAX_CHARACTERS - characters) {
            throw pastLimit(Commands.MAX_CHARACTERS, "characters of text");
        }
        startShape().commands.addText(text, x, y, pen.angle, pen.scale, style, color);
        characters += text.length();
    }

    void polygon(double[] points, int color) {
        if (points.length / 2 > Commands.MAX_CORNERS - corners) {
            throw pastLimit(Commands.MAX_CORNERS, "polygon corners");
        }
        startShape().commands.addPolygon(points, pen, color);
        corners += points.length / 2;
    }

    /** Ends the run if the pen's clip is no longer the one that it is drawn under. */
    void clipMayHaveChanged() {
        if (!pen.hasSameClip(written)) {
            endRun();
        }
    }

    private void startRun(int image) {
        DrawList target = startShape();
        if (position == quads.capacity()) {
            quads = target.grow();
        }
        runImage = image;
        limit = Math.min(quads.capacity(), (DrawList.MAX_SHAPES - target.commands.others()) * Quad.BYTES);
    }

    private DrawList startShape() {
        DrawList target = list;
        if (target == null) {
            throw new IllegalStateException("A canvas can be drawn on only during render");
        }
        endRun();
        if (position / Quad.BYTES + target.commands.others() >= DrawList.MAX_SHAPES) {
            throw pastLimit(DrawList.MAX_SHAPES, "shapes");
        }
        if (!pen.hasSameClip(written)) {
            written.set(pen);
            target.commands.addClip(pen.clipLeft, pen.clipTop, pen.clipRight, pen.clipBottom);
        }
        return target;
    }

    private void endRun() {
        if (list != null && position > runStart) {
            list.commands.addQuads(runImage, (position - runStart) / Quad.BYTES);
        }
        runStart = position;
        runImage = NO_RUN;
    }

    private static IllegalStateException pastLimit(int limit, String what) {
        return new IllegalStateException(String.format(Locale.ROOT, "A frame holds at most %,d %s", limit, what));
    }
}
