package cabinet.host.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.*;

import cabinet.runtime.draw.Quad;
import cabinet.runtime.font.Glyph;
import cabinet.runtime.font.Shelves;
import cabinet.runtime.font.Typeface;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/**
 * Glyph bitmaps packed on shelves in one texture. When it is full it starts afresh, which is cheap, as only the glyphs
 * still on screen come back. It grows only if a single frame does not fit.
 */
final class GlyphAtlas {
    /** Sizes and sideways shifts are whole numbers of this fraction of a pixel. */
    static final int STEPS = 4;

    private static final int FIRST_SIDE = 1024;
    private static final int MAX_SIDE = 4096;
    private static final int SLOT_BITS = 14;
    private static final int MAX_GLYPHS = 3 << (SLOT_BITS - 2);

    /** A blank border, so that filtering a turned glyph fades out and never reaches its neighbour. */
    private static final int BORDER = 1;

    private static final Bitmap NO_INK = new Bitmap(0, 0, 0, 0, 0);

    /**
     * A glyph in the texture, with its left and top in pixels from its origin.
     *
     * @param region its texels, packed for a quad; 0 for a glyph with no ink
     */
    record Bitmap(long region, int left, int top, int width, int height) {}

    private record Entry(Glyph glyph, int size, int shift, Bitmap bitmap) {}

    private final int texture = Texture.create(Program.GLYPH_UNIT, GL_LINEAR);
    /** A hash table whose look-ups allocate nothing, as there is one for each glyph of each frame. */
    private final @Nullable Entry[] entries = new Entry[1 << SLOT_BITS];

    private Shelves shelves = new Shelves(FIRST_SIDE);
    private ByteBuffer pixels = BufferUtils.createByteBuffer(FIRST_SIDE * FIRST_SIDE);
    private int side = FIRST_SIDE;
    private int uploadedSide;
    private int glyphCount;

    private int dirtyTop = Integer.MAX_VALUE;
    private int dirtyBottom;
    private boolean emptiedThisFrame;

    void beginFrame() {
        emptiedThisFrame = false;
        bind();
    }

    int glyphCount() {
        return glyphCount;
    }

    /** Returns a glyph at a size and shift in {@link #STEPS}, rasterising it if need be, or null if there is no room. */
    @Nullable
    @SuppressWarnings("ReferenceEquality") // A font makes each of its glyphs once.
    Bitmap find(Glyph glyph, int size, int shift) {
        int slot = (((glyph.index() << 14) + size * STEPS + shift) * 0x9E3779B1) >>> (Integer.SIZE - SLOT_BITS);
        for (Entry entry; (entry = entries[slot]) != null; slot = (slot + 1) % entries.length) {
            if (entry.glyph == glyph && entry.size == size && entry.shift == shift) {
                return entry.bitmap;
            }
        }
        Bitmap bitmap = glyphCount == MAX_GLYPHS ? null : rasterize(glyph, (float) size / STEPS, (float) shift / STEPS);
        if (bitmap != null) {
            entries[slot] = new Entry(glyph, size, shift, bitmap);
            glyphCount++;
        }
        return bitmap;
    }

    private @Nullable Bitmap rasterize(Glyph glyph, float size, float shift) {
        Typeface.Ink ink = requireNonNull(glyph.face()).rasterize(glyph.index(), size, shift, FIRST_SIDE - 2 * BORDER);
        if (ink == null) {
            return NO_INK;
        }
        int width = ink.width() + 2 * BORDER;
        int height = ink.height() + 2 * BORDER;
        int at = shelves.claim(width, height);
        if (at < 0) {
            return null;
        }
        for (int y = 0; y < ink.height(); y++) {
            pixels.put(at + (y + BORDER) * side + BORDER, ink.coverage(), y * ink.width(), ink.width());
        }
        dirtyTop = Math.min(dirtyTop, at / side);
        dirtyBottom = Math.max(dirtyBottom, at / side + height);
        return new Bitmap(
                Quad.region(at % side, at / side, width, height),
                ink.left() - BORDER,
                ink.top() - BORDER,
                width,
                height);
    }

    /** Forgets every glyph. Quads that use them must have been drawn. */
    void empty() {
        if (emptiedThisFrame && side < MAX_SIDE) {
            side *= 2;
            pixels = BufferUtils.createByteBuffer(side * side);
            emptiedThisFrame = false;
        } else {
            MemoryUtil.memSet(pixels, 0);
            emptiedThisFrame = true;
        }
        Arrays.fill(entries, null);
        shelves = new Shelves(side);
        glyphCount = 0;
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
}
