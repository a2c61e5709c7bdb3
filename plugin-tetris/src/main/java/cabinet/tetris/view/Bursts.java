package cabinet.tetris.view;

import static cabinet.tetris.view.Layout.CELL;
import static cabinet.tetris.view.Layout.WELL_WIDTH;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Ease;
import cabinet.tetris.rules.Clear;
import cabinet.tetris.rules.Cue;
import cabinet.tetris.rules.Form;
import cabinet.tetris.rules.Placement;
import cabinet.tetris.rules.Well;

/** The passing effects of drops, locks and clears. All are brief and see-through, so the board stays readable. */
final class Bursts {
    private static final int SPARKS_PER_ROW = 14;

    private final Well well;
    private final Moments moments;

    Bursts(Well well, Moments moments) {
        this.well = well;
        this.moments = moments;
    }

    /** Draws the streak of a hard drop, which belongs behind the blocks. */
    void drawTrail(Canvas canvas) {
        double age = moments.since(Cue.LOCK, 0.16);
        if (age >= 1 || !moments.lastLockWasHardDrop() || canvas.reducedMotion()) {
            return;
        }
        Placement at = moments.locked();
        Form form = well.falling().system().form(at.piece(), at.orientation());
        int color = Blocks.color(canvas, at.piece().letter());
        double length = Math.min(well.droppedRows(), 10) * CELL * (1 - age * 0.6);
        for (int column = form.left(); column <= form.right(); column++) {
            int top = 0;
            for (int cell = 0; cell < Form.CELLS; cell++) {
                top = form.x(cell) == column ? form.y(cell) : top;
            }
            canvas.gradient(
                    (at.x() + column) * CELL,
                    Layout.rowTop(at.y() + top) - length,
                    CELL,
                    length,
                    Colors.fade(color, 0),
                    Colors.fade(color, 0.3 * (1 - age)));
        }
    }

    void drawLockFlash(Canvas canvas) {
        double age = moments.since(Cue.LOCK, 0.15);
        if (age >= 1 || well.lastClear().rows() > 0) {
            return;
        }
        Placement at = moments.locked();
        Form form = well.falling().system().form(at.piece(), at.orientation());
        int lifted = moments.since(Cue.GARBAGE_ROW, 0.15) <= age ? moments.risenRows() : 0;
        int light = Colors.fade(Colors.WHITE, (canvas.reducedMotion() ? 0.25 : 0.55) * (1 - age));
        for (int cell = 0; cell < Form.CELLS; cell++) {
            int row = at.y() + form.y(cell) + lifted;
            canvas.roundRect((at.x() + form.x(cell)) * CELL + 1, Layout.rowTop(row) + 1, CELL - 2, CELL - 2, 4, light);
        }
    }

    void drawClear(Canvas canvas) {
        if (moments.sinceNamed(0.5) >= 1) {
            return;
        }
        Clear clear = moments.named();
        int color =
                clear.isDifficult() ? Blocks.color(canvas, moments.namedPiece().letter()) : Colors.TEXT;
        for (long rows = clear.rowBits(); rows != 0; rows &= rows - 1) {
            int row = Long.numberOfTrailingZeros(rows);
            drawBeam(canvas, Layout.rowTop(row) + CELL / 2.0, color);
            if (!canvas.reducedMotion()) {
                drawSparks(canvas, row, color);
            }
        }
    }

    private void drawBeam(Canvas canvas, double y, int color) {
        double age = moments.sinceNamed(0.22);
        if (age >= 1) {
            return;
        }
        boolean still = canvas.reducedMotion();
        double height = still ? CELL : 2 + (CELL - 2) * (1 - Ease.out(age));
        double reach = still ? 0 : 18 * Ease.out(age);
        int light = Colors.fade(Colors.mix(Colors.WHITE, color, age * 2), (still ? 0.25 : 0.8) * (1 - age));
        canvas.roundRect(-reach, y - height / 2, WELL_WIDTH + 2 * reach, height, 4, light);
    }

    private void drawSparks(Canvas canvas, int row, int color) {
        double age = moments.sinceNamed(0.5);
        double flight = Ease.out(age);
        for (int spark = 0; spark < SPARKS_PER_ROW; spark++) {
            int noise = (row * 31 + spark + 1) * 0x9E3779B9;
            noise = (noise ^ noise >>> 15) * 0x85EBCA6B;
            double across = (spark + 0.5) / SPARKS_PER_ROW;
            double x = across * WELL_WIDTH + (across - 0.5) * (60 + (noise >>> 8 & 127)) * flight;
            double y = Layout.rowTop(row) + CELL / 2.0 - ((noise >>> 16 & 63) - 12) * flight + 30 * age * age;
            double size = (4 + (noise >>> 24 & 3)) * (1 - age);
            canvas.roundRect(x - size / 2, y - size / 2, size, size, 1, Colors.fade(color, 1.2 - age));
        }
    }
}
