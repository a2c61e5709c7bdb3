package cabinet.host.gl;

import static org.lwjgl.stb.STBTruetype.*;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBTTFontinfo;

/** One font file, read by stb_truetype. Measures are in ems. */
final class Typeface {
    private static final int SMALLEST_FILE = 256;

    /** The file's bytes, which {@link #info} points into, so they must stay reachable. */
    final ByteBuffer file;

    private final STBTTFontinfo info;
    private final float emsPerUnit;
    private final int[][] results = new int[4][1];

    private Typeface(ByteBuffer file, STBTTFontinfo info) {
        this.file = file;
        this.info = info;
        this.emsPerUnit = stbtt_ScaleForMappingEmToPixels(info, 1);
    }

    /** Opens a font, or the first of a collection, in a direct buffer. Returns null if it has no usable outlines. */
    static @Nullable Typeface open(ByteBuffer file) {
        int start = file.capacity() < SMALLEST_FILE ? -1 : stbtt_GetFontOffsetForIndex(file, 0);
        STBTTFontinfo info = STBTTFontinfo.create();
        return start >= 0 && FontTables.areWhole(file, start) && stbtt_InitFont(info, file, start)
                ? new Typeface(file, info)
                : null;
    }

    /** Returns the glyph for a character, or 0 if there is none. */
    int indexOf(int codePoint) {
        return stbtt_FindGlyphIndex(info, codePoint);
    }

    float ems(int units) {
        return units * emsPerUnit;
    }

    float advance(int index) {
        stbtt_GetGlyphHMetrics(info, index, results[0], null);
        return ems(results[0][0]);
    }

    /** Fills in left, top, right and bottom of a glyph's bitmap, in pixels from its origin. */
    void measure(int index, float pixelSize, float shiftX, int[] box) {
        float scale = pixelSize * emsPerUnit;
        stbtt_GetGlyphBitmapBoxSubpixel(
                info, index, scale, scale, shiftX, 0, results[0], results[1], results[2], results[3]);
        for (int i = 0; i < results.length; i++) {
            box[i] = results[i][0];
        }
    }

    void rasterize(int index, float pixelSize, float shiftX, long address, int width, int height, int stride) {
        float scale = pixelSize * emsPerUnit;
        nstbtt_MakeGlyphBitmapSubpixel(info.address(), address, width, height, stride, scale, scale, shiftX, 0, index);
    }
}
