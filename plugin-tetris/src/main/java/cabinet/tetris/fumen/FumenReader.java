package cabinet.tetris.fumen;

import cabinet.tetris.rules.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a fumen out of text as people share it: bare, inside an address, or broken over lines. */
public final class FumenReader {
    public static final int MOST_PAGES = 10_000;

    private static final Pattern PREFIX = Pattern.compile("[vmdVMD](\\d{3})(?:@|%40)");

    /** What follows a fumen in an address, a link or a quotation. */
    private static final Pattern END = Pattern.compile("[&#)\\]>\"'`]");

    private static final Pattern FILLER = Pattern.compile("[?\\s\\p{Z}\\p{Cf}]");

    private final String digits;
    private final List<Page> pages = new ArrayList<>();
    private int position;
    private int unchangedPages;

    private FumenReader(String digits) {
        this.digits = digits;
    }

    /** Returns whether the text holds something that is meant to be a fumen, of any version. */
    public static boolean recognises(String text) {
        return PREFIX.matcher(text).find();
    }

    /** Returns the pages, of which there is at least one. */
    public static List<Page> read(String text) throws FumenException {
        String reason = "The text holds no fumen; one begins with v115@.";
        for (Matcher prefix = PREFIX.matcher(text); prefix.find(); ) {
            if (prefix.group(1).equals("115")) {
                String data = Codes.unescape(END.split(text.substring(prefix.end()), 2)[0]);
                return new FumenReader(FILLER.matcher(data).replaceAll("")).readPages();
            }
            reason = "That fumen is version " + prefix.group(1)
                    + ", and only v115 can be read. Open it in a fumen editor and copy it from there.";
        }
        throw new FumenException(reason);
    }

    private List<Page> readPages() throws FumenException {
        String cells = Page.NO_CELLS;
        String comment = "";
        do {
            if (pages.size() == MOST_PAGES) {
                throw new FumenException("That fumen has more than " + MOST_PAGES + " pages, which is the limit.");
            }
            cells = readField(cells);
            int action = number(3);
            int flags = action / Codes.PIECE_CODES;
            Placement piece = Codes.piece(action % Codes.PIECE_CODES);
            if (piece != null && !Page.holds(piece)) {
                throw damaged("its piece lies outside the field");
            }
            comment = (flags & Codes.HAS_COMMENT) != 0 ? readComment() : comment;
            boolean lock = (flags & Codes.NO_LOCK) == 0;
            Page page = new Page(cells, piece, comment, lock, (flags & Codes.RISE) != 0, (flags & Codes.MIRROR) != 0);
            pages.add(page);
            cells = page.result();
            if (lock && piece != null) {
                Quiz quiz = Quiz.parse(comment);
                comment = quiz == null ? comment : quiz.after(piece.piece()).comment();
            }
        } while (position < digits.length());
        return pages;
    }

    private String readField(String previous) throws FumenException {
        if (unchangedPages > 0) {
            unchangedPages--;
            return previous;
        }
        char[] cells = previous.toCharArray();
        for (int at = 0; at < Page.CELLS; ) {
            int run = number(2);
            int end = at + run % Page.CELLS + 1;
            if (end > Page.CELLS) {
                throw damaged("its field has too many cells");
            }
            for (; at < end; at++) {
                int value = Codes.CELL_VALUES.indexOf(cells[at]) + run / Page.CELLS - 8;
                if (value < 0 || value >= Codes.CELL_VALUES.length()) {
                    throw damaged("a cell has no known colour");
                }
                cells[at] = Codes.CELL_VALUES.charAt(value);
            }
            if (run == Codes.UNCHANGED) {
                unchangedPages = number(1);
            }
        }
        return new String(cells);
    }

    private String readComment() throws FumenException {
        int length = number(2);
        StringBuilder escaped = new StringBuilder();
        while (escaped.length() < length) {
            int four = number(5);
            for (int i = 0; i < 4; i++, four /= Codes.COMMENT_BASE) {
                escaped.append((char) (' ' + four % Codes.COMMENT_BASE));
            }
        }
        return Codes.unescape(escaped.substring(0, length));
    }

    private int number(int length) throws FumenException {
        int number = 0;
        for (int place = 0; place < length; place++) {
            if (position == digits.length()) {
                throw damaged("the text ends too soon. Copy all of it");
            }
            int digit = Codes.DIGITS.indexOf(digits.charAt(position++));
            if (digit < 0) {
                throw damaged("it holds a character that no fumen has");
            }
            number |= digit << (6 * place);
        }
        return number;
    }

    private FumenException damaged(String fault) {
        return new FumenException("That fumen is damaged on page " + (pages.size() + 1) + ": " + fault + ".");
    }
}
