package cabinet.host.widgets;

import static cabinet.runtime.text.Messages.message;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.TextStyle;
import cabinet.host.input.MenuCommand;
import cabinet.runtime.run.Prompt;
import java.text.BreakIterator;
import java.util.Locale;

/** One line of text being written, with its caret. */
public final class TextField {
    private static final TextStyle STYLE = TextStyle.of(24).medium();
    private static final double MARGIN = 16;

    private final int maxLength;
    private String before;
    private String after = "";

    /** @param maxLength in code points */
    public TextField(String initial, int maxLength) {
        this.maxLength = maxLength;
        before = initial;
    }

    public String text() {
        return before + after;
    }

    /** Puts in as much as fits, and returns whether that was any. */
    public boolean insert(String typed) {
        String fitting = Prompt.fit(typed, maxLength - length());
        before += fitting;
        return !fitting.isEmpty();
    }

    public void eraseBack() {
        before = before.substring(0, lastLetter(before));
    }

    /** Moves the caret, or erases what follows it. */
    public void edit(MenuCommand command) {
        String text = text();
        int next = before.length() + firstLetterEnd(after);
        int caret = switch (command) {
            case LEFT -> lastLetter(before);
            case RIGHT -> next;
            case HOME -> 0;
            case END -> text.length();
            default -> before.length();
        };
        before = text.substring(0, caret);
        after = text.substring(command == MenuCommand.DELETE ? next : caret);
    }

    /** A letter is what the reader sees as one, with its accents. */
    private static int lastLetter(String text) {
        return text.isEmpty() ? 0 : letters(text).preceding(text.length());
    }

    private static int firstLetterEnd(String text) {
        return text.isEmpty() ? 0 : letters(text).following(0);
    }

    private static BreakIterator letters(String text) {
        BreakIterator letters = BreakIterator.getCharacterInstance(Locale.ROOT);
        letters.setText(text);
        return letters;
    }

    private int length() {
        return text().codePointCount(0, text().length());
    }

    /** Returns where the caret is. */
    public Box draw(Ui ui, Box box) {
        Canvas canvas = ui.canvas();
        box.fill(canvas, Parts.RADIUS, Styles.WELL);
        box.outline(canvas, Parts.RADIUS, 1, Colors.LINE);
        String count = message("prompt.count", length(), maxLength);
        canvas.text(
                count,
                box.right() - MARGIN,
                box.centerY(),
                Styles.DETAIL.right().evenDigits(),
                length() == maxLength ? Colors.TEXT : Colors.MUTED);
        double room = box.width() - 3 * MARGIN - ui.fonts().width(count, Styles.DETAIL.evenDigits());
        // Measured up to a mark, as spaces at the end of a line have no width.
        double reach = ui.fonts().width(before + "|", STYLE) - ui.fonts().width("|", STYLE);
        double x = box.x() + MARGIN - Math.max(0, reach - room);
        canvas.push();
        canvas.clip(box.x() + MARGIN - 2, box.y(), room + 4, box.height());
        canvas.text(text(), x, box.centerY(), STYLE, Colors.TEXT);
        Box caret = new Box(x + reach, box.centerY() - 15, 2, 30);
        caret.fill(canvas, 1, Colors.ACCENT);
        canvas.pop();
        return caret;
    }
}
