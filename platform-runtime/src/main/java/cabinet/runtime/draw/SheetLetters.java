package cabinet.runtime.draw;

import cabinet.api.HostAccess.Weight;
import cabinet.api.Sprite;
import cabinet.runtime.font.Fonts;
import cabinet.runtime.font.Glyph;
import cabinet.runtime.font.Letters;
import cabinet.runtime.font.TextRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The letters of a sprite sheet. An em is the height of a cell. */
public final class SheetLetters implements Letters {
    private final Map<Integer, Glyph> glyphs = new HashMap<>();
    private final Map<Integer, Glyph> evenDigits = new HashMap<>();
    private final List<Cell> cells = new ArrayList<>();
    private final Fonts fallback;
    private final int cellHeight;
    private int capTop;
    private int baseline;

    /** @param indent in pixels of the sheet */
    record Cell(@Nullable Sprite ink, int indent) {}

    public SheetLetters(ImageSprite sheet, int cellWidth, int cellHeight, String characters, Fonts fallback) {
        this.fallback = fallback;
        this.cellHeight = cellHeight;
        baseline = cellHeight;
        List<Sprite> frames = sheet.frames(cellWidth, cellHeight);
        int[] codePoints = TextRun.composed(characters).codePoints().toArray();
        if (codePoints.length > frames.size()) {
            throw new IllegalArgumentException(
                    "it has " + frames.size() + " cells for " + codePoints.length + " characters");
        }
        int space = Math.max(2, cellWidth * 3 / 8);
        glyphs.put((int) ' ', add(null, 0, space));
        for (int i = 0; i < codePoints.length; i++) {
            ImageSprite frame = (ImageSprite) frames.get(i);
            IntSummaryStatistics columns = inked(cellWidth, cellHeight, frame::isClear);
            int width = columns.getMax() - columns.getMin() + 1;
            glyphs.put(
                    codePoints[i],
                    columns.getCount() == 0
                            ? add(null, 0, space)
                            : add(frame.region(columns.getMin(), 0, width, cellHeight), 0, width + 1));
            if (codePoints[i] == 'H' && columns.getCount() > 0) {
                IntSummaryStatistics rows = inked(cellHeight, cellWidth, (y, x) -> frame.isClear(x, y));
                capTop = rows.getMin();
                baseline = rows.getMax() + 1;
            }
        }
        evenOutDigits();
    }

    /** The lines, of so many of a length, that are not wholly clear. */
    private static IntSummaryStatistics inked(int lines, int length, BiPredicate<Integer, Integer> isClear) {
        return IntStream.range(0, lines)
                .filter(line -> !IntStream.range(0, length).allMatch(at -> isClear.test(line, at)))
                .summaryStatistics();
    }

    private void evenOutDigits() {
        Map<Integer, Sprite> digits = new HashMap<>();
        for (int digit = '0'; digit <= '9' && glyphs.containsKey(digit); digit++) {
            Sprite ink = cell(glyphs.get(digit)).ink;
            if (ink != null) {
                digits.put(digit, ink);
            }
        }
        int widest = digits.values().stream().mapToInt(Sprite::width).max().orElse(0);
        digits.forEach((digit, ink) -> evenDigits.put(digit, add(ink, (widest - ink.width()) / 2, widest + 1)));
    }

    private Glyph add(@Nullable Sprite ink, int indent, int advance) {
        cells.add(new Cell(ink, indent));
        return new Glyph(null, cells.size() - 1, (float) advance / cellHeight, 0);
    }

    Cell cell(Glyph glyph) {
        return cells.get(glyph.index());
    }

    int cellHeight() {
        return cellHeight;
    }

    /** In pixels from the top of a cell. */
    int baseline() {
        return baseline;
    }

    @Override
    public Glyph glyph(int codePoint, boolean even) {
        Glyph glyph = (even && evenDigits.containsKey(codePoint) ? evenDigits : glyphs).get(codePoint);
        return glyph != null ? glyph : fallback.inter(Weight.MEDIUM).glyph(codePoint, even);
    }

    @Override
    public float kerning(Glyph first, Glyph second) {
        return 0;
    }

    /** Rounded to an even number of pixels, so that letters anchored on the pixel grid stay on it. */
    @Override
    public float capHeight() {
        return (float) ((baseline - capTop + 1) & ~1) / cellHeight;
    }

    @Override
    public float lineHeight() {
        return (cellHeight + 1f) / cellHeight;
    }

    /** Pixels of uneven size would spoil it. */
    @Override
    public float smallestFit() {
        return 1;
    }
}
