package cabinet.runtime.draw;

import cabinet.api.Canvas;
import cabinet.api.Sprite;
import cabinet.runtime.font.Fonts;
import cabinet.runtime.font.Glyph;
import cabinet.runtime.font.TextLayout;
import java.util.List;

/** Draws text in a game's own fonts as sprites, so that the host never reads a font that a stranger made. */
public final class FontPainter {
    /** In pixels. Larger text is stretched from this size. */
    private static final double LARGEST_BITMAP = 320;

    /** Above this many pixels, a glyph moved by a fraction of one looks no different. */
    private static final double LARGEST_SHIFTED = 48;

    private final Fonts fonts = new Fonts();
    private final GlyphPages pages = new GlyphPages();
    private final boolean pixelArt;

    /** @param pixelArt whether glyphs keep to whole pixels, which a font of squares needs to stay sharp */
    public FontPainter(boolean pixelArt) {
        this.pixelArt = pixelArt;
    }

    public Fonts fonts() {
        return fonts;
    }

    /** The images that the host needs for what was drawn since the last call, each in place of any with its id. */
    public List<Image> takeImages() {
        return pages.takeChanged();
    }

    void beginFrame() {
        pages.beginFrame();
    }

    void draw(Canvas canvas, Pen pen, TextLayout text, double x, double y, double pixelsPerUnit, int color) {
        double size = text.size();
        for (int line = 0; line < text.lineCount(); line++) {
            for (int i = text.lineStart(line); i < text.lineEnd(line); i++) {
                Glyph glyph = text.glyph(i);
                if (glyph.face() == null && text.letters() instanceof SheetLetters sheet) {
                    SheetLetters.Cell cell = sheet.cell(glyph);
                    double pixel = size / sheet.cellHeight();
                    // Half a pixel is left over in a centred line; the bias sends all its letters the same way.
                    double left = Math.floor(text.x(line, i) * sheet.cellHeight() + 0.51) + cell.indent();
                    double top = Math.rint(text.y(line, i) * sheet.cellHeight()) - sheet.baseline();
                    Sprite ink = cell.ink();
                    if (ink != null) {
                        canvas.sprite(ink, x + left * pixel, y + top * pixel, ink.width() * pixel, size, color, 0);
                    }
                } else {
                    drawOutline(
                            canvas,
                            pen,
                            glyph,
                            x + text.x(line, i) * size,
                            y + text.y(line, i) * size,
                            size,
                            pixelsPerUnit,
                            color);
                }
            }
        }
    }

    private void drawOutline(
            Canvas canvas, Pen pen, Glyph glyph, double x, double y, double size, double pixelsPerUnit, int color) {
        double pixels = size * pen.scale * pixelsPerUnit;
        if (!(pixels >= 1)) {
            return;
        }
        boolean onPixels = pen.angle == 0 && !pen.isUneven() && pixels <= LARGEST_BITMAP;
        int steps = (int) Math.round(Math.min(pixels, LARGEST_BITMAP) * GlyphPages.STEPS);
        double pixel = onPixels ? size / pixels : size * GlyphPages.STEPS / steps;
        double start = pen.x(x, y) * pixelsPerUnit;
        boolean shifted = onPixels && !pixelArt && pen.scaleX > 0 && pixels <= LARGEST_SHIFTED;
        int shift = shifted ? Math.floorMod(Math.round(start * GlyphPages.STEPS), GlyphPages.STEPS) : 0;
        GlyphPages.Bitmap bitmap = pages.find(glyph, steps, shift).orElse(null);
        if (bitmap != null) {
            Sprite sprite = onPixels ? bitmap.sharp() : bitmap.smooth();
            double left = x + (bitmap.left() - (double) shift / GlyphPages.STEPS) * pixel;
            canvas.sprite(
                    sprite, left, y + bitmap.top() * pixel, sprite.width() * pixel, sprite.height() * pixel, color, 0);
        }
    }
}
