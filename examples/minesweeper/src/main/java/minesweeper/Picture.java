package minesweeper;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Ease;
import cabinet.api.Mask;
import cabinet.api.TextStyle;
import cabinet.api.Times;
import java.util.List;
import minesweeper.Field.Cell;

/** Lays the field out on the canvas, and draws it. */
final class Picture {
    private static final List<Integer> NUMBER_COLORS =
            List.of(0xFF6FB1FF, 0xFF6FDC8C, 0xFFFF7B88, 0xFFC79BFF, 0xFFFFB35C, 0xFF5FE0DC, 0xFFF2F4FA, 0xFFA0A8BC);
    private static final int COVER = 0xFF46557D, COVER_EDGE = 0xFF2F3A59;
    private static final TextStyle FIGURE = TextStyle.of(32).bold().evenDigits();
    private static final TextStyle NUMBER = TextStyle.of(24).bold().centered();
    /** A cell is drawn this large around the origin, and scaled to fit. */
    private static final double CELL = 40;

    final Mask grid;
    private final Field field;
    private final double size, left, top;

    Picture(Field field) {
        this.field = field;
        size = Math.min(60, Math.min(1200 / field.width, 560 / field.height));
        left = 640 - size * field.width / 2;
        top = 372 - size * field.height / 2;
        grid = new Mask(field.width, field.height).place(left, top, size, size);
    }

    void draw(Canvas canvas, boolean over) {
        double width = size * field.width;
        canvas.push();
        canvas.translate(left + 14, top - 44);
        flag(canvas, Colors.ACCENT);
        canvas.text(Integer.toString(field.mines - field.count(cell -> cell.flagged)), 22, 0, FIGURE, Colors.TEXT);
        canvas.pop();
        canvas.text(Times.format(canvas.clockMillis()), left + width, top - 44, FIGURE.right(), Colors.TEXT);
        canvas.roundRect(left - 8, top - 8, width + 16, size * field.height + 16, 12, Colors.PANEL);
        for (Cell cell : field.cells) {
            enter(canvas, cell);
            cell(canvas, cell, over);
            canvas.pop();
        }
    }

    /** While the button is down, the cells that its release would open look pushed in. */
    void drawCursor(Canvas canvas, Cell cursor, boolean pressing) {
        for (Cell cell : cursor.open ? field.around(cursor) : List.of(cursor)) {
            if (!pressing || cell.open || cell.flagged) continue;
            enter(canvas, cell);
            tile(canvas, COVER_EDGE);
            canvas.pop();
        }
        enter(canvas, cursor);
        canvas.outline(-20, -20, CELL, CELL, 7, 2, Colors.ACCENT);
        canvas.pop();
    }

    private void enter(Canvas canvas, Cell cell) {
        canvas.push();
        canvas.translate(left + (cell.x + 0.5) * size, top + (cell.y + 0.5) * size);
        canvas.scale(size / CELL);
    }

    private static void cell(Canvas canvas, Cell cell, boolean over) {
        boolean shown = cell.open || (over && cell.mine && !cell.flagged);
        if (shown) {
            tile(canvas, cell.open && cell.mine ? Colors.BAD : Colors.BACKGROUND);
            if (cell.mine) mine(canvas, cell.open ? Colors.BACKGROUND : Colors.BAD);
            else if (cell.minesAround > 0)
                canvas.text(Integer.toString(cell.minesAround), 0, 0, NUMBER, NUMBER_COLORS.get(cell.minesAround - 1));
            double gone = canvas.reducedMotion() ? 1 : Ease.out(canvas.secondsSince(cell.showsAt) / 0.2);
            if (gone >= 1) return;
            canvas.fade(1 - gone);
        }
        tile(canvas, COVER_EDGE);
        canvas.roundRect(-18.5, -18.5, 37, 34, 5, COVER);
        if (cell.flagged) flag(canvas, !over ? Colors.ACCENT : cell.mine ? Colors.GOOD : Colors.BAD);
        if (cell.flagged && over && !cell.mine) canvas.line(-12, 11, 12, -13, 3, Colors.TEXT);
    }

    private static void tile(Canvas canvas, int color) {
        canvas.roundRect(-18.5, -18.5, 37, 37, 5, color);
    }

    private static void flag(Canvas canvas, int color) {
        canvas.polygon(new double[] {-6, -13, 11, -6, -6, 1}, color);
        canvas.line(-6, -12, -6, 10, 2.5, Colors.TEXT);
    }

    private static void mine(Canvas canvas, int color) {
        for (int spike = 0; spike < 4; spike++) {
            double x = 12 * Math.cos(spike * Math.PI / 4), y = 12 * Math.sin(spike * Math.PI / 4);
            canvas.line(-x, -y, x, y, 2.5, color);
        }
        canvas.circle(0, 0, 9, color);
        canvas.circle(-3, -3, 2.2, Colors.fade(Colors.WHITE, 0.8));
    }
}
