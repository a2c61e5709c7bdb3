package cabinet.runtime.font;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.util.freetype.FreeType.*;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.CLongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.TT_OS2;

/**
 * One font file, read by FreeType. It is never closed.
 *
 * @param file the bytes that {@code face} points into
 */
public record Typeface(ByteBuffer file, FT_Face face) {
    static final int REGULAR = 400;
    static final int BOLD = 700;

    private static final int UNITS_PER_PIXEL = 64;
    private static final float USUAL_CAP_HEIGHT = 0.7f;

    /** Blending in gamma space thins light strokes on a dark ground; this gives some of the weight back. */
    private static final double WEIGHT_GAMMA = 0.85;

    private static final byte[] WEIGHTED = new byte[256];
    private static final PointerBuffer LIBRARY = PointerBuffer.allocateDirect(1);

    /**
     * A glyph's pixels, row by row, with its left and top in pixels from its origin.
     *
     * @param coverage from 0 to 255
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Ink(int left, int top, int width, int height, byte[] coverage) {}

    static {
        for (int i = 0; i < WEIGHTED.length; i++) {
            WEIGHTED[i] = (byte) Math.round(255 * Math.pow(i / 255.0, WEIGHT_GAMMA));
        }
        if (FT_Init_FreeType(LIBRARY) != FT_Err_Ok) {
            throw new IllegalStateException("FreeType cannot be started");
        }
    }

    /** Opens a font, or the first of a collection, in a direct buffer. Returns null if it has no usable outlines. */
    static synchronized @Nullable Typeface open(ByteBuffer file) {
        PointerBuffer opened = PointerBuffer.allocateDirect(1);
        if (FT_New_Memory_Face(LIBRARY.get(0), file, 0, opened) != FT_Err_Ok) {
            return null;
        }
        FT_Face face = FT_Face.create(opened.get(0));
        if (!FT_IS_SCALABLE(face) || FT_HAS_COLOR(face)) {
            FT_Done_Face(face);
            return null;
        }
        return new Typeface(file, face);
    }

    /** Like {@link #open(ByteBuffer)}, from a copy of the bytes. */
    public static @Nullable Typeface open(byte[] file) {
        return open(ByteBuffer.allocateDirect(file.length).put(0, file));
    }

    /** From 100 for the thinnest to 900 for the heaviest. */
    int weight() {
        TT_OS2 table = TT_OS2.createSafe(FT_Get_Sfnt_Table(face, FT_SFNT_OS2));
        return table == null ? REGULAR : table.usWeightClass();
    }

    /** Returns the glyph for a character, or 0 if there is none. */
    int indexOf(int codePoint) {
        return FT_Get_Char_Index(face, codePoint);
    }

    float ems(long fontUnits) {
        return (float) fontUnits / face.units_per_EM();
    }

    /** In ems. */
    float capHeight() {
        boolean known = indexOf('H') != 0 && FT_Load_Glyph(face, indexOf('H'), FT_LOAD_NO_SCALE) == FT_Err_Ok;
        return known ? ems(requireNonNull(face.glyph()).metrics().horiBearingY()) : USUAL_CAP_HEIGHT;
    }

    /** In ems. */
    float advance(int index) {
        CLongBuffer advance = CLongBuffer.allocateDirect(1);
        FT_Get_Advance(face, index, FT_LOAD_NO_SCALE, advance);
        return ems(advance.get(0));
    }

    /**
     * Rasterises a glyph without hinting, which would change its width from size to size. Measures are in pixels.
     *
     * @return null for a glyph that is blank, damaged or too large
     */
    public @Nullable Ink rasterize(int index, float size, float shiftX, int longestSide) {
        FT_GlyphSlot glyph = requireNonNull(face.glyph());
        if (FT_Set_Char_Size(face, 0, Math.round(size * UNITS_PER_PIXEL), 0, 0) != FT_Err_Ok
                || FT_Load_Glyph(face, index, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != FT_Err_Ok
                // The shift may add a column.
                || Math.max(glyph.bitmap().width() + 1, glyph.bitmap().rows()) > longestSide) {
            return null;
        }
        FT_Outline_Translate(glyph.outline(), Math.round(shiftX * UNITS_PER_PIXEL), 0);
        FT_Bitmap bitmap = glyph.bitmap();
        ByteBuffer rows = FT_Render_Glyph(glyph, FT_RENDER_MODE_NORMAL) == FT_Err_Ok
                ? bitmap.buffer(bitmap.rows() * bitmap.pitch())
                : null;
        if (rows == null || rows.capacity() == 0) {
            return null;
        }
        int width = bitmap.width();
        byte[] coverage = new byte[width * bitmap.rows()];
        for (int y = 0; y < bitmap.rows(); y++) {
            rows.get(y * bitmap.pitch(), coverage, y * width, width);
        }
        for (int i = 0; i < coverage.length; i++) {
            coverage[i] = WEIGHTED[coverage[i] & 0xFF];
        }
        return new Ink(glyph.bitmap_left(), -glyph.bitmap_top(), width, bitmap.rows(), coverage);
    }
}
