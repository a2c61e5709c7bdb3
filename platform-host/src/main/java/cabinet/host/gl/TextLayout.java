package cabinet.host.gl;

import cabinet.api.HostAccess.Align;
import cabinet.runtime.draw.TextRun;
import java.util.Arrays;

/**
 * Turns text into lines of glyphs. It works in ems, so lines break in the same places at every window size. One
 * instance is refilled for each text.
 */
final class TextLayout {
    static final float LINE_HEIGHT = 1.4f;

    private static final float SMALLEST_FIT = 0.8f;

    /** Lets text fit a width that was measured from it, despite rounding. */
    private static final float SLACK = 1.0005f;

    private static final int ELLIPSIS = '…';
    private static final String NEVER_FIRST = "、。，．・：；？！ー）」』】〉》ぁぃぅぇぉっゃゅょァィゥェォッャュョ々,.!?)";
    private static final String NEVER_LAST = "（「『【〈《(";

    private final Fonts fonts;
    private int[] codePoints = new int[128];
    private Glyph[] glyphs = new Glyph[128];

    /** Where each glyph would start if all stood on one line. */
    private double[] starts = new double[128];

    private int count;
    private int[] lineStarts = new int[8];
    private int[] lineEnds = new int[8];
    private int lineCount;
    private float size;
    private float spacing;
    private float alignment;

    TextLayout(Fonts fonts) {
        this.fonts = fonts;
    }

    void set(TextRun text) {
        Font font = fonts.font(text.weight());
        size = text.size();
        spacing = Float.isFinite(text.spacing()) ? text.spacing() : 0;
        alignment = text.align() == Align.LEFT ? 0 : text.align() == Align.CENTER ? 0.5f : 1;
        shape(text, font);
        double room = Float.isNaN(text.maxWidth()) ? Double.POSITIVE_INFINITY : text.maxWidth() / size;
        lineCount = 0;
        if (text.maxLines() > 1) {
            wrap(font, room * SLACK, text.maxLines());
        } else {
            fit(font, room);
        }
    }

    private void shape(TextRun text, Font font) {
        if (text.length() >= glyphs.length) {
            int capacity = Math.max(text.length() + 1, 2 * glyphs.length);
            codePoints = new int[capacity];
            glyphs = new Glyph[capacity];
            starts = new double[capacity];
        }
        count = 0;
        for (int i = 0; i < text.length(); ) {
            int raw = Character.codePointAt(text, i);
            i += Character.charCount(raw);
            boolean beforeLineFeed = raw == '\r' && i < text.length() && text.charAt(i) == '\n';
            int codePoint = beforeLineFeed ? -1 : printable(raw);
            if (codePoint >= 0) {
                place(count++, codePoint, font.glyph(codePoint == '\n' ? ' ' : codePoint, text.evenDigits()), font);
            }
        }
    }

    private void place(int at, int codePoint, Glyph glyph, Font font) {
        codePoints[at] = codePoint;
        glyphs[at] = glyph;
        starts[at] = at == 0 ? 0 : endOf(at - 1) + font.kerning(glyphs[at - 1], glyph) + spacing;
    }

    /** Returns the character to set, with every kind of line end as a line feed, or -1 for one that is not shown. */
    private static int printable(int codePoint) {
        if (codePoint >= ' ' && codePoint <= '~') {
            return codePoint;
        }
        if (codePoint == '\n' || codePoint == '\r' || codePoint == 0x2028 || codePoint == 0x2029) {
            return '\n';
        }
        if (codePoint == '\t') {
            return ' ';
        }
        int type = Character.getType(codePoint);
        boolean variationSelector = codePoint >> 4 == 0xFE0 || codePoint >> 8 == 0xE01;
        return type == Character.CONTROL || type == Character.FORMAT || variationSelector ? -1 : codePoint;
    }

    private void fit(Font font, double room) {
        double natural = widthOf(0, count);
        if (natural <= room * SLACK) {
            addLine(0, count);
        } else if (natural * SMALLEST_FIT <= room) {
            size *= (float) (room / natural);
            addLine(0, count);
        } else {
            size *= SMALLEST_FIT;
            addCutLine(font, 0, count, room / SMALLEST_FIT);
        }
    }

    private void wrap(Font font, double room, int maxLines) {
        while (count > 0 && isBlank(count - 1)) {
            count--;
        }
        int start = 0;
        do {
            int end = start;
            while (end < count && codePoints[end] != '\n' && (end == start || fits(start, end, room))) {
                end++;
            }
            if (end < count && lineCount == maxLines - 1) {
                addCutLine(font, start, end, room);
                return;
            }
            boolean overflows = end < count && codePoints[end] != '\n';
            end = overflows ? lastBreak(start, end) : end;
            addLine(start, trimmed(start, end));
            start = overflows ? end : end + 1;
        } while (start < count);
    }

    /** Spaces may hang past the end of a line. */
    private boolean fits(int start, int glyph, double room) {
        return isBlank(glyph) || widthOf(start, glyph + 1) <= room;
    }

    private int lastBreak(int start, int end) {
        for (int at = end; at > start; at--) {
            int before = codePoints[at - 1];
            int after = codePoints[at];
            boolean betweenIdeographs = (isIdeographic(before) || isIdeographic(after))
                    && NEVER_FIRST.indexOf(after) < 0
                    && NEVER_LAST.indexOf(before) < 0;
            boolean afterJoint = (before == '-' || before == '/' || before == '\\') && Character.isLetter(after);
            if (before == ' ' || afterJoint || betweenIdeographs) {
                return at;
            }
        }
        return end;
    }

    /** Chinese and Japanese are written without spaces, and break between any two characters. */
    private static boolean isIdeographic(int codePoint) {
        return (codePoint >= 0x2E80 && codePoint <= 0x9FFF) || codePoint >> 8 == 0xFF || codePoint >> 17 == 1;
    }

    private void addCutLine(Font font, int start, int end, double room) {
        Glyph ellipsis = font.glyph(ELLIPSIS, false);
        double rest = room - ellipsis.advance() - spacing;
        int kept = start;
        while (kept < end && widthOf(start, kept + 1) <= rest) {
            kept++;
        }
        kept = trimmed(start, kept);
        codePoints[kept] = ELLIPSIS;
        glyphs[kept] = ellipsis;
        starts[kept] = kept == 0 ? 0 : endOf(kept - 1) + spacing;
        addLine(start, ellipsis.advance() <= room ? kept + 1 : start);
    }

    private int trimmed(int start, int end) {
        while (end > start && isBlank(end - 1)) {
            end--;
        }
        return end;
    }

    private boolean isBlank(int glyph) {
        return codePoints[glyph] == ' ' || codePoints[glyph] == '\n';
    }

    private void addLine(int start, int end) {
        if (lineCount == lineStarts.length) {
            lineStarts = Arrays.copyOf(lineStarts, 2 * lineCount);
            lineEnds = Arrays.copyOf(lineEnds, 2 * lineCount);
        }
        lineStarts[lineCount] = start;
        lineEnds[lineCount++] = end;
    }

    private double endOf(int glyph) {
        return starts[glyph] + glyphs[glyph].advance();
    }

    private double widthOf(int start, int end) {
        return end > start ? endOf(end - 1) - starts[start] : 0;
    }

    /** Returns the font size after fitting, in the units of the text. */
    float size() {
        return size;
    }

    /** Returns the width of the widest line, in ems. */
    double width() {
        double widest = 0;
        for (int line = 0; line < lineCount; line++) {
            widest = Math.max(widest, widthOf(lineStarts[line], lineEnds[line]));
        }
        return widest;
    }

    int lineCount() {
        return lineCount;
    }

    int lineStart(int line) {
        return lineStarts[line];
    }

    int lineEnd(int line) {
        return lineEnds[line];
    }

    Glyph glyph(int index) {
        return glyphs[index];
    }

    /** Returns where a glyph of a line starts, in ems from the text's anchor. */
    float x(int line, int index) {
        int start = lineStarts[line];
        return (float) (starts[index] - starts[start] - alignment * widthOf(start, lineEnds[line]));
    }
}
