package cabinet.tetris.fumen;

import java.util.List;

/** Writes pages as a fumen. */
public final class FumenWriter {
    private final StringBuilder text = new StringBuilder("v115@");

    private FumenWriter() {}

    public static String write(List<Page> pages) {
        FumenWriter writer = new FumenWriter();
        Page previous = new Page(Page.NO_CELLS, null, "", false, false, false);
        for (int i = 0; i < pages.size(); i++) {
            writer.writePage(previous, pages.get(i), i == 0);
            previous = pages.get(i);
        }
        return writer.text.toString();
    }

    private void writePage(Page previous, Page page, boolean first) {
        writeField(previous.result(), page.cells());
        // A reader advances a quiz by itself, so only an ordinary comment can be left to carry over.
        boolean comment = !page.comment().equals(previous.comment()) || Quiz.parse(page.comment()) != null;
        int flags = (page.rise() ? Codes.RISE : 0)
                | (page.mirror() ? Codes.MIRROR : 0)
                | (first ? Codes.GUIDELINE_COLORS : 0)
                | (comment ? Codes.HAS_COMMENT : 0)
                | (page.lock() ? 0 : Codes.NO_LOCK);
        number(Codes.code(page.piece()) + flags * Codes.PIECE_CODES, 3);
        if (comment) {
            writeComment(Codes.escape(page.comment()));
        }
    }

    private void writeField(String before, String after) {
        for (int start = 0; start < Page.CELLS; ) {
            int change = change(before, after, start);
            int end = start + 1;
            while (end < Page.CELLS && change(before, after, end) == change) {
                end++;
            }
            number((change + 8) * Page.CELLS + end - start - 1, 2);
            start = end;
        }
        if (before.equals(after)) {
            number(0, 1);
        }
    }

    private static int change(String before, String after, int cell) {
        return Codes.CELL_VALUES.indexOf(after.charAt(cell)) - Codes.CELL_VALUES.indexOf(before.charAt(cell));
    }

    private void writeComment(String escaped) {
        number(escaped.length(), 2);
        for (int start = 0; start < escaped.length(); start += 4) {
            int four = 0;
            for (int i = Math.min(escaped.length(), start + 4) - 1; i >= start; i--) {
                four = four * Codes.COMMENT_BASE + escaped.charAt(i) - ' ';
            }
            number(four, 5);
        }
    }

    private void number(int number, int length) {
        for (int place = 0; place < length; place++) {
            text.append(Codes.DIGITS.charAt(number >> (6 * place) & 63));
        }
    }
}
