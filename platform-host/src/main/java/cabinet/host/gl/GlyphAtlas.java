package cabinet.host.gl;

import static org.lwjgl.opengl.GL33C.*;

import cabinet.runtime.draw.Quad;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.lwjgl.system.MemoryUtil;

/**
 * Glyph bitmaps packed on shelves in one texture. When it is full it starts afresh, which is cheap, as only the glyphs
 * still on screen come back. It grows only if a single frame does not fit.
 */
final class GlyphAtlas implements AutoCloseable {
    /** Sizes and sideways shifts are whole numbers of this fraction of a pixel. */
    static final int STEPS = 4;

    static final int FULL = -1;
    static final int MAX_SIDE = 4096;

    private static final int FIRST_SIDE = 1024;
    private static final int SLOT_BITS = 14;
    private static final int MAX_GLYPHS = 3 << (SLOT_BITS - 2);
    private static final int SHELF_STEP = 4;

    /** A blank border, so that filtering a turned glyph fades out and never reaches its neighbour. */
    private static final int BORDER = 1;

    /** Blending in gamma space thins light strokes on a dark ground; this gives some of the weight back. */
    private static final double WEIGHT_GAMMA = 0.85;

    private final GlObjects objects;
    private final int texture;
    private final long[] keys = new long[1 << SLOT_BITS];
    private final long[] regions = new long[1 << SLOT_BITS];
    private final int[] bearings = new int[1 << SLOT_BITS];
    private final int[] shelfTop = new int[FIRST_SIDE / SHELF_STEP + 1];
    private final int[] shelfRoom = new int[shelfTop.length];
    private final int[] box = new int[4];
    private final byte[] weighted = new byte[256];
    private final byte[] row = new byte[FIRST_SIDE];
    private ByteBuffer pixels = MemoryUtil.memCalloc(FIRST_SIDE * FIRST_SIDE);
    private int side = FIRST_SIDE;
    private int uploadedSide;
    private int glyphCount;
    private int usedRows;
    private int dirtyTop = Integer.MAX_VALUE;
    private int dirtyBottom;
    private boolean emptiedThisFrame;

    GlyphAtlas(GlObjects objects) {
        this.objects = objects;
        this.texture = objects.newTexture(Program.GLYPH_UNIT, GL_LINEAR);
        for (int i = 0; i < weighted.length; i++) {
            weighted[i] = (byte) Math.round(255 * Math.pow(i / 255.0, WEIGHT_GAMMA));
        }
    }

    void beginFrame() {
        emptiedThisFrame = false;
        bind();
    }

    int side() {
        return side;
    }

    int glyphCount() {
        return glyphCount;
    }

    /** Returns the slot of a glyph at a size and shift in {@link #STEPS}, rasterising it if need be, or {@link #FULL}. */
    int find(Glyph glyph, int size, int shift) {
        long key = ((long) glyph.id() << 32) | ((long) size * STEPS + shift);
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
        while (keys[slot] != key && keys[slot] != 0) {
            slot = (slot + 1) & (keys.length - 1);
        }
        if (keys[slot] == 0) {
            if (glyphCount == MAX_GLYPHS || !rasterize(slot, glyph, (float) size / STEPS, (float) shift / STEPS)) {
                return FULL;
            }
            keys[slot] = key;
            glyphCount++;
        }
        return slot;
    }

    /** Returns the texels of a slot, packed for a quad; 0 for a glyph with no ink. */
    long region(int slot) {
        return regions[slot];
    }

    int width(int slot) {
        return (char) (regions[slot] >> 32);
    }

    int height(int slot) {
        return (char) (regions[slot] >> 48);
    }

    /** Returns the pixels from the glyph's origin to the left of its region. */
    int left(int slot) {
        return (short) bearings[slot];
    }

    int top(int slot) {
        return bearings[slot] >> 16;
    }

    private boolean rasterize(int slot, Glyph glyph, float size, float shift) {
        glyph.face().measure(glyph.index(), size, shift, box);
        int inkWidth = box[2] - box[0];
        int inkHeight = box[3] - box[1];
        int width = inkWidth + 2 * BORDER;
        int height = inkHeight + 2 * BORDER;
        if (inkWidth <= 0 || inkHeight <= 0 || width > FIRST_SIDE || height > FIRST_SIDE) {
            regions[slot] = 0;
            return true;
        }
        int shelf = (height + SHELF_STEP - 1) / SHELF_STEP;
        if (shelfRoom[shelf] < width) {
            if (usedRows + shelf * SHELF_STEP > side) {
                return false;
            }
            shelfTop[shelf] = usedRows;
            shelfRoom[shelf] = side;
            usedRows += shelf * SHELF_STEP;
        }
        int x = side - shelfRoom[shelf];
        int y = shelfTop[shelf];
        shelfRoom[shelf] -= width;
        int ink = (y + BORDER) * side + x + BORDER;
        glyph.face()
                .rasterize(glyph.index(), size, shift, MemoryUtil.memAddress(pixels, ink), inkWidth, inkHeight, side);
        addWeight(ink, inkWidth, inkHeight);
        regions[slot] = Quad.region(x, y, width, height);
        bearings[slot] = ((box[0] - BORDER) & 0xFFFF) | (box[1] - BORDER) << 16;
        dirtyTop = Math.min(dirtyTop, y);
        dirtyBottom = Math.max(dirtyBottom, y + height);
        return true;
    }

    private void addWeight(int offset, int width, int height) {
        for (int at = offset; at < offset + height * side; at += side) {
            pixels.get(at, row, 0, width);
            for (int i = 0; i < width; i++) {
                row[i] = weighted[row[i] & 0xFF];
            }
            pixels.put(at, row, 0, width);
        }
    }

    /** Forgets every glyph. Quads that use them must have been drawn. */
    void empty() {
        if (emptiedThisFrame && side < MAX_SIDE) {
            side *= 2;
            MemoryUtil.memFree(pixels);
            pixels = MemoryUtil.memCalloc(side * side);
            emptiedThisFrame = false;
        } else {
            MemoryUtil.memSet(pixels, 0);
            emptiedThisFrame = true;
        }
        Arrays.fill(keys, 0);
        Arrays.fill(shelfRoom, 0);
        glyphCount = 0;
        usedRows = 0;
    }

    /** Sends new glyphs to OpenGL. */
    void upload() {
        if (uploadedSide != side) {
            bind();
            glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, pixels);
            uploadedSide = side;
        } else if (dirtyTop < dirtyBottom) {
            bind();
            long rows = MemoryUtil.memAddress(pixels, dirtyTop * side);
            glTexSubImage2D(
                    GL_TEXTURE_2D, 0, 0, dirtyTop, side, dirtyBottom - dirtyTop, GL_RED, GL_UNSIGNED_BYTE, rows);
        }
        dirtyTop = Integer.MAX_VALUE;
        dirtyBottom = 0;
    }

    private void bind() {
        glActiveTexture(GL_TEXTURE0 + Program.GLYPH_UNIT);
        glBindTexture(GL_TEXTURE_2D, texture);
    }

    @Override
    public void close() {
        objects.deleteTexture(texture);
        MemoryUtil.memFree(pixels);
    }
}
