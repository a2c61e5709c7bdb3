package cabinet.tetris.view;

import static cabinet.tetris.view.Layout.CELL;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.TextStyle;
import cabinet.tetris.modes.Brush;
import cabinet.tetris.modes.Practice;
import cabinet.tetris.rules.Action;

/** Draws the tools of Practice, around the well's origin: palette, pointer, and the pasted fumen's page. */
final class PracticeView {
    private static final int X = Brush.PALETTE_COLUMN * CELL;
    private static final int WIDTH = Brush.COLORS.length() * CELL;
    private static final int PADDING = 12;
    private static final TextStyle HELP = TextStyle.of(14).wrap(WIDTH, 5);
    private static final TextStyle COMMENT = TextStyle.of(16).wrap(WIDTH, 6);
    private static final TextStyle PAGE = Styles.CAPTION.right();

    private final Practice practice;
    private final Label pageOfPages = new Label(both -> (both >> 32) + " / " + (int) both);

    PracticeView(Practice practice) {
        this.practice = practice;
    }

    void draw(Canvas canvas) {
        drawPalette(canvas, practice.brush());
        drawFumen(canvas);
        canvas.showKeys("Hint", Action.HINT);
        if (practice.pageCount() > 1) {
            canvas.showKeys("Previous page", Action.PREVIOUS_PAGE);
            canvas.showKeys("Next page", Action.NEXT_PAGE);
        }
        canvas.showKeys("Copy", Action.COPY_BOARD);
        canvas.showKeys("Clear", Action.CLEAR_BOARD);
    }

    private static void drawPalette(Canvas canvas, Brush brush) {
        canvas.roundRect(X - PADDING, -Layout.FRAME, WIDTH + 2 * PADDING, 112, 12, Colors.PANEL);
        canvas.text("PAINT", X + 2, 16, Styles.CAPTION, Colors.MUTED);
        canvas.text("Drag in the well; right button erases", X + 2, 40, HELP, Colors.MUTED);
        int y = Layout.rowTop(Brush.PALETTE_ROW);
        for (int swatch = 0; swatch < Brush.COLORS.length(); swatch++) {
            char cell = Brush.COLORS.charAt(swatch);
            Blocks.draw(canvas, X + swatch * CELL + 3, y + 3, CELL - 6, cell, Blocks.color(canvas, cell));
            if (cell == brush.color()) {
                canvas.outline(X + swatch * CELL, y, CELL, CELL, 7, 2, Colors.ACCENT);
            }
        }
        if (brush.isOverWell()) {
            int color = Colors.mix(Blocks.color(canvas, brush.color()), Colors.WHITE, 0.3);
            canvas.outline(brush.column() * CELL, Layout.rowTop(brush.row()), CELL, CELL, 5, 1, color);
        }
    }

    private void drawFumen(Canvas canvas) {
        boolean open = practice.page() > 0;
        canvas.roundRect(X - PADDING, 124, WIDTH + 2 * PADDING, open ? 184 : 112, 12, Colors.PANEL);
        canvas.text(open ? "FUMEN" : "PASTE", X + 2, 144, Styles.CAPTION, Colors.MUTED);
        if (!open) {
            String help = "Paste a fumen to load its board, or letters such as TIOSZ to set the queue.";
            canvas.text(help, X + 2, 172, HELP, Colors.MUTED);
            return;
        }
        String page = pageOfPages.of((long) practice.page() << 32 | practice.pageCount());
        canvas.text(page, X + WIDTH - 2, 144, PAGE, Colors.ACCENT);
        boolean silent = practice.comment().isEmpty();
        canvas.text(
                silent ? "No comment" : practice.comment(), X + 2, 174, COMMENT, silent ? Colors.MUTED : Colors.TEXT);
    }
}
