package cabinet.host.gl;

import cabinet.host.gl.GlyphAtlas.Bitmap;
import cabinet.runtime.draw.Quad;
import cabinet.runtime.font.Fonts;
import cabinet.runtime.font.Glyph;
import cabinet.runtime.font.TextLayout;
import cabinet.runtime.font.TextRun;
import java.util.Objects;

/** Turns text into glyph quads, rasterised at the size that they have on screen. */
final class TextPainter {
    /** In pixels. Larger text is stretched from this size. */
    private static final float LARGEST_BITMAP = 512;

    private static final float SMALLEST = 1;
    private static final float LARGEST = 16_384;

    /** Above this many pixels, a glyph moved by a fraction of one looks no different. */
    private static final float LARGEST_SHIFTED = 48;

    // What the budget is charged, beyond filling.
    private static final int LAYOUT_PIXELS = 100;
    private static final int RASTER_PIXELS = 20_000;

    private final TextLayout layout = new TextLayout();
    private final Fonts fonts;
    private final GlyphAtlas atlas;
    private final Batch batch;
    private final Budget budget;
    private final Scissor clip;

    TextPainter(Fonts fonts, GlyphAtlas atlas, Batch batch, Budget budget, Scissor clip) {
        this.fonts = fonts;
        this.atlas = atlas;
        this.batch = batch;
        this.budget = budget;
        this.clip = clip;
    }

    /** Draws text whose anchor is in pixels, with {@code scale} pixels to each of the text's own units. */
    void draw(TextRun text, float anchorX, float anchorY, float scale, float angle, int color) {
        layout.set(text, fonts.inter(text.weight()));
        budget.spend((double) text.length() * LAYOUT_PIXELS);
        float size = layout.size() * scale;
        if (!(size >= SMALLEST && size <= LARGEST)) {
            return;
        }
        boolean onPixels = Quad.form(0, Quad.turn(angle)) == 0 && size <= LARGEST_BITMAP;
        float cos = (float) Math.cos(angle);
        float sin = (float) Math.sin(angle);
        float reach = 2 * size;
        for (int line = 0; line < layout.lineCount(); line++) {

            for (int i = layout.lineStart(line); i < layout.lineEnd(line) && !budget.isSpent(); i++) {
                float along = layout.x(line, i) * size;
                float down = layout.y(line, i) * size;
                float x = anchorX + along * cos - down * sin;
                float y = anchorY + along * sin + down * cos;
                if (!clip.touches(x - reach, y - reach, x + reach, y + reach)) {
                    continue;
                }
                if (onPixels) {
                    drawOnPixels(layout.glyph(i), x, y, size, color);
                } else {
                    drawFiltered(layout.glyph(i), x, y, size, angle, color);
                }
            }
        }
    }

    private void drawOnPixels(Glyph glyph, float x, float y, float size, int color) {
        int steps = size <= LARGEST_SHIFTED ? Math.round(x * GlyphAtlas.STEPS) : Math.round(x) * GlyphAtlas.STEPS;
        Bitmap bitmap = find(glyph, Math.round(size * GlyphAtlas.STEPS), Math.floorMod(steps, GlyphAtlas.STEPS));
        float left = Math.floorDiv(steps, GlyphAtlas.STEPS) + bitmap.left();
        float top = Math.round(y) + bitmap.top();
        add(Program.SHAPES, bitmap, left, top, 1, color, 0);
    }

    private void drawFiltered(Glyph glyph, float x, float y, float size, float angle, int color) {
        int bitmapSize = Math.round(Math.min(size, LARGEST_BITMAP) * GlyphAtlas.STEPS);
        Bitmap bitmap = find(glyph, bitmapSize, 0);
        float stretch = size * GlyphAtlas.STEPS / bitmapSize;
        float halfWidth = bitmap.width() * stretch / 2;
        float halfHeight = bitmap.height() * stretch / 2;
        float along = bitmap.left() * stretch + halfWidth;
        float down = bitmap.top() * stretch + halfHeight;
        float centerX = x + (float) (along * Math.cos(angle) - down * Math.sin(angle));
        float centerY = y + (float) (along * Math.sin(angle) + down * Math.cos(angle));
        add(Program.EVERYTHING, bitmap, centerX - halfWidth, centerY - halfHeight, stretch, color, Quad.turn(angle));
    }

    private Bitmap find(Glyph glyph, int size, int shift) {
        int known = atlas.glyphCount();
        Bitmap bitmap = atlas.find(glyph, size, shift);
        if (bitmap == null) {
            batch.flush();
            atlas.empty();
            bitmap = Objects.requireNonNull(atlas.find(glyph, size, shift));
        }
        if (atlas.glyphCount() != known) {
            budget.spend(RASTER_PIXELS);
        }
        return bitmap;
    }

    private void add(int variant, Bitmap bitmap, float left, float top, float stretch, int color, int turn) {
        if (bitmap.region() != 0) {
            float width = bitmap.width() * stretch;
            float height = bitmap.height() * stretch;
            int form = Quad.form(Quad.GLYPH, turn);
            batch.add(variant, left, top, left + width, top + height, color, form, bitmap.region());
            budget.spend(Math.min(width * height, (double) clip.area()));
        }
    }
}
