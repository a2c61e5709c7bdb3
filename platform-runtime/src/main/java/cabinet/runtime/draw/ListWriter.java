package cabinet.runtime.draw;

import cabinet.api.Colors;
import cabinet.api.TextStyle;
import java.nio.IntBuffer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Appends to a draw list: groups quads into runs, writes a clip or blend mode only when a shape needs it, and keeps the limits. */
final class ListWriter {
    private static final int NO_RUN = -2;

    private final Pen pen;
    private final Pen written = new Pen();
    private @Nullable DrawList list;

    /** The quads not yet handed to the list. Storing to an array costs half as much as storing to a buffer. */
    private int[] words = new int[0];

    private int handedOver;
    private int position;
    private int limit;
    private int runImage = NO_RUN;
    private int runStart;
    private int characters;
    private int corners;
    private int layers;
    private int layerDepth;

    ListWriter(Pen pen) {
        this.pen = pen;
    }

    void begin(DrawList target) {
        target.clear();
        list = target;
        words = target.workspace();
        handedOver = 0;
        written.reset();
        position = 0;
        runImage = NO_RUN;
        runStart = 0;
        characters = 0;
        corners = 0;
        layers = 0;
        layerDepth = 0;
    }

    void end(boolean shrinksSprites) {
        if (list != null) {
            endRun();
            list.finish(handedOver, position, shrinksSprites);
            list = null;
        }
    }

    void quad(int image, float left, float top, float right, float bottom, int color, int form, long detail) {
        if (image != runImage || position >= limit) {
            makeRoom(image);
        }
        int at = position;
        Quad.write(words, at, left, top, right, bottom, color, form, detail);
        position = at + Quad.WORDS;
    }

    /** For a caller that writes many quads of one image itself: returns how many it may {@link #take} now, at least 1. */
    int room(int image) {
        if (image != runImage || position >= limit) {
            makeRoom(image);
        }
        return (limit - position) / Quad.WORDS;
    }

    /** Adds quads, and returns where in {@link #words} the caller must write them. */
    int take(int quads) {
        position += quads * Quad.WORDS;
        return position - quads * Quad.WORDS;
    }

    int[] words() {
        return words;
    }

    int quadCount() {
        return handedOver + position / Quad.WORDS;
    }

    /** Changes the kind of an earlier quad. */
    void changeKind(int quad, int kind) {
        if (quad >= handedOver) {
            int at = (quad - handedOver) * Quad.WORDS + Quad.FORM;
            words[at] = (words[at] & ~0xFF) | kind;
        } else {
            IntBuffer quads = open().quads();
            int at = quad * Quad.WORDS + Quad.FORM;
            quads.put(at, (quads.get(at) & ~0xFF) | kind);
        }
    }

    void text(String text, double x, double y, TextStyle style, int color, int glyphQuads) {
        if (text.length() > Commands.MAX_CHARACTERS - characters) {
            throw pastLimit(Commands.MAX_CHARACTERS, "characters of text");
        }
        startShape().commands.addText(text, x, y, pen.angle, pen.scale, style, color, glyphQuads);
        characters += text.length();
    }

    void polygon(double[] points, int color) {
        if (points.length / 2 > Commands.MAX_CORNERS - corners) {
            throw pastLimit(Commands.MAX_CORNERS, "polygon corners");
        }
        startShape().commands.addPolygon(points, pen, color);
        corners += points.length / 2;
    }

    void beginLayer() {
        if (layers == Commands.MAX_LAYERS) {
            throw pastLimit(Commands.MAX_LAYERS, "layers");
        }
        if (layerDepth == DrawList.MAX_LAYER_DEPTH) {
            throw pastLimit(DrawList.MAX_LAYER_DEPTH, "layers within each other");
        }
        startShape().commands.beginLayer();
        layers++;
        layerDepth++;
    }

    void endLayer() {
        startShape().commands.endLayer(pen.paint(Colors.WHITE));
        layerDepth--;
    }

    /** Ends the run if the pen's clip or blend mode is no longer the one that it is drawn under. */
    void penMayHaveChanged() {
        if (!pen.hasSameClip(written) || pen.blend != written.blend) {
            endRun();
        }
    }

    private void makeRoom(int image) {
        DrawList target = image == runImage ? withRoom() : startShape();
        if (position == words.length) {
            if (target.handOver(handedOver, position)) {
                handedOver = quadCount();
                position = 0;
            } else {
                words = target.growWorkspace();
            }
        }
        runImage = image;
        limit = Math.min(words.length, (DrawList.MAX_SHAPES - target.commands.others() - handedOver) * Quad.WORDS);
    }

    private DrawList open() {
        if (list == null) {
            throw new IllegalStateException("A canvas can be drawn on only during render");
        }
        return list;
    }

    private DrawList withRoom() {
        DrawList target = open();
        if (quadCount() + target.commands.others() >= DrawList.MAX_SHAPES) {
            throw pastLimit(DrawList.MAX_SHAPES, "shapes");
        }
        return target;
    }

    private DrawList startShape() {
        DrawList target = withRoom();
        endRun();
        boolean sameClip = pen.hasSameClip(written);
        if (!sameClip) {
            target.commands.addClip(pen.clipLeft, pen.clipTop, pen.clipRight, pen.clipBottom);
        }
        if (pen.blend != written.blend) {
            target.commands.addBlend(pen.blend);
        }
        if (!sameClip || pen.blend != written.blend) {
            written.set(pen);
        }
        return target;
    }

    private void endRun() {
        if (list != null && quadCount() > runStart) {
            list.commands.addQuads(runImage, quadCount() - runStart);
        }
        runStart = quadCount();
        runImage = NO_RUN;
    }

    private static IllegalStateException pastLimit(int limit, String what) {
        return new IllegalStateException(String.format(Locale.ROOT, "A frame holds at most %,d %s", limit, what));
    }
}
