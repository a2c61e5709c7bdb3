package cabinet.tetris.view;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.tetris.rules.Form;
import cabinet.tetris.rules.Piece;
import cabinet.tetris.rules.RotationSystem;

/** Draws single cells and small pieces. */
final class Blocks {
    static final int WELL_COLOR = 0xFF090B10;
    static final int GREY = 0xFF6B7488;

    private static final int BLACK = 0xFF000000;

    /** In the order of {@link Piece}. */
    private static final int[] USUAL = {
        0xFF45D2EA, 0xFFF7D547, 0xFFB478F2, 0xFF5487F7, 0xFFF79B43, 0xFF5FD971, 0xFFF4626C
    };

    /** After Okabe and Ito. Mirror-image pieces differ in lightness as well as hue. */
    private static final int[] COLOR_BLIND = {
        0xFF6CC4F5, 0xFFF0E442, 0xFFD984B3, 0xFF1F6FD0, 0xFFE69F00, 0xFFC4F2E2, 0xFFC9500A
    };

    private Blocks() {}

    static int color(Canvas canvas, char cell) {
        Piece piece = Piece.of(cell);
        return piece == null ? GREY : (canvas.colorBlind() ? COLOR_BLIND : USUAL)[piece.ordinal()];
    }

    /** Draws a block in the square of the given size: a lit face on a darker edge. */
    static void draw(Canvas canvas, double x, double y, double size, char cell, int color) {
        double side = size - 2;
        double radius = size * 0.14;
        canvas.roundRect(x + 1, y + 1, side, side, radius, Colors.mix(color, BLACK, 0.3));
        canvas.roundRect(x + 1, y + 1, side, side - size * 0.1, radius, color);
        canvas.roundRect(
                x + size * 0.15, y + size * 0.12, size * 0.7, size * 0.1, 2, Colors.mix(color, Colors.WHITE, 0.4));
        if (canvas.colorBlind()) {
            drawMark(canvas, x + size / 2, y + size * 0.54, size * 0.17, cell);
        }
    }

    /** Gives each kind of piece a sign of its own, so that colour is never needed. */
    private static void drawMark(Canvas canvas, double x, double y, double reach, char cell) {
        int ink = 0x99000000;
        double thickness = reach * 0.55;
        switch (cell) {
            case 'I' -> canvas.line(x, y - reach, x, y + reach, thickness, ink);
            case 'O' -> canvas.ring(x, y, reach * 1.3, thickness, ink);
            case 'T' -> canvas.circle(x, y, reach * 0.9, ink);
            case 'J' -> canvas.outline(x - reach, y - reach, 2 * reach, 2 * reach, 0, thickness * 0.8, ink);
            case 'L' -> canvas.line(x - reach, y, x + reach, y, thickness, ink);
            case 'S' -> canvas.line(x - reach, y + reach, x + reach, y - reach, thickness, ink);
            case 'Z' -> canvas.line(x - reach, y - reach, x + reach, y + reach, thickness, ink);
            default -> {}
        }
    }

    /** Draws a piece as it spawns, around a centre. */
    static void drawPiece(Canvas canvas, RotationSystem system, Piece piece, int x, int y, int size, int color) {
        Form form = system.form(piece, 0);
        double left = x - (form.left() + form.right() + 1) * size / 2.0;
        double top = y + (form.bottom() + form.top() - 1) * size / 2.0;
        for (int cell = 0; cell < Form.CELLS; cell++) {
            draw(canvas, left + form.x(cell) * size, top - form.y(cell) * size, size, piece.letter(), color);
        }
    }
}
