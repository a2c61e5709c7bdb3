package minesweeper;

import cabinet.api.Assets;
import cabinet.api.Canvas;
import cabinet.api.Click;
import cabinet.api.Dice;
import cabinet.api.Effects;
import cabinet.api.Event;
import cabinet.api.Facts;
import cabinet.api.Game;
import cabinet.api.Input;
import cabinet.api.Outcome;
import cabinet.api.Setup;
import cabinet.api.Sound;
import cabinet.api.Tone;
import cabinet.api.Tone.Wave;
import jakarta.inject.Inject;
import minesweeper.Field.Cell;

/** Turns clicks, keys and buttons into moves on the field. */
public final class Minesweeper implements Game {
    enum Move {
        LEFT,
        RIGHT,
        UP,
        DOWN,
        OPEN,
        FLAG
    }

    private final Field field;
    private final Picture picture;
    private final Effects effects;
    private final Dice dice;
    private final Sound tap, sweep, blast, fanfare;
    private Cell cursor;
    private boolean cursorShown = true, pressing, started;

    @Inject
    Minesweeper(Setup setup, Effects effects, Assets assets) {
        this.effects = effects;
        field = switch (setup.mode()) {
            case "beginner" -> new Field(9, 9, 10);
            case "intermediate" -> new Field(16, 16, 40);
            case "expert" -> new Field(30, 16, 99);
            default ->
                new Field(
                        setup.get(MinesweeperPlugin.WIDTH),
                        setup.get(MinesweeperPlugin.HEIGHT),
                        setup.get(MinesweeperPlugin.MINES));
        };
        picture = new Picture(field);
        cursor = field.at(field.width / 2, field.height / 2);
        dice = setup.dice("mines");
        tap = assets.sound(Tone.slide(Wave.TRIANGLE, 620, 520, 0.05).volume(0.6));
        sweep = assets.sound(Tone.slide(Wave.SINE, 330, 990, 0.22).volume(0.6));
        blast = assets.sound(Tone.slide(Wave.NOISE, 1200, 80, 0.8).with(Tone.slide(Wave.SINE, 110, 35, 0.6), 0));
        fanfare = assets.sound(Tone.arpeggio(Wave.TRIANGLE, 0.09, 0.5, 587, 740, 880, 1175));
    }

    @Override
    public void update(Input input) {
        int dx = (input.repeated(Move.RIGHT) ? 1 : 0) - (input.repeated(Move.LEFT) ? 1 : 0);
        int dy = (input.repeated(Move.DOWN) ? 1 : 0) - (input.repeated(Move.UP) ? 1 : 0);
        if (dx != 0 || dy != 0) {
            cursor = field.at(Math.floorMod(cursor.x + dx, field.width), Math.floorMod(cursor.y + dy, field.height));
            cursorShown = true;
        }
        // Each event has its own place, so two clicks within one tick both land where they were made.
        for (Event event : input.events()) {
            if (effects.finished()) return;
            if (event.kind() == Event.Kind.POINT || event.action() instanceof Click) point(event.x(), event.y());
            // A click opens on its release, so the player can still slide off a cell.
            boolean clicked = pressing && event.isRelease(Click.LEFT);
            pressing = (pressing && !clicked) || event.isPress(Click.LEFT);
            if (!cursorShown) {
                // No key acts on a cell that the player cannot see: it first brings the cursor back.
                cursorShown = event.isPress(Move.OPEN) || event.isPress(Move.FLAG);
                continue;
            }
            if (clicked || event.isPress(Move.OPEN)) open(input.tick());
            if (event.isPress(Click.RIGHT) || event.isPress(Move.FLAG)) flag();
        }
    }

    private void point(double x, double y) {
        int column = picture.grid.columnAt(x), row = picture.grid.rowAt(y);
        cursorShown = picture.grid.contains(column, row);
        if (cursorShown) cursor = field.at(column, row);
    }

    private void flag() {
        if (cursor.open) return;
        cursor.flagged = !cursor.flagged;
        effects.play(tap, 1, cursor.flagged ? 1.6 : 0.7);
    }

    private void open(long tick) {
        if (cursor.flagged) return;
        if (!started) {
            started = true;
            field.layMines(cursor, dice);
            effects.startClock();
        }
        int opened = field.open(cursor, tick);
        if (field.count(cell -> cell.open && cell.mine) > 0) {
            effects.play(blast);
            effects.rumble(0, 1, 0.4);
            end(Outcome.LOST, tick);
        } else if (field.count(cell -> !cell.open) == field.mines) {
            field.cells.forEach(cell -> cell.flagged = cell.mine);
            effects.play(fanfare);
            end(Outcome.WON, tick);
        } else if (opened > 0) {
            effects.play(opened > 8 ? sweep : tap);
        }
    }

    private void end(Outcome outcome, long tick) {
        for (Cell cell : field.cells) {
            if (!cell.open) cell.showsAt = tick + Field.distance(cell, cursor);
        }
        effects.finish(outcome);
    }

    @Override
    public void render(Canvas canvas) {
        picture.draw(canvas, effects.finished());
        if (cursorShown && !effects.finished()) picture.drawCursor(canvas, cursor, pressing);
        canvas.showKeys("Move", Move.LEFT, Move.RIGHT, Move.UP, Move.DOWN);
        canvas.showKeys("Open", Move.OPEN);
        canvas.showKeys("Flag", Move.FLAG);
    }

    @Override
    public void report(Facts facts) {
        facts.put("opened", field.count(cell -> cell.open && !cell.mine)).label("Cells opened");
        facts.put("flags", field.count(cell -> cell.flagged));
        StringBuilder seen = new StringBuilder();
        for (Cell cell : field.cells) {
            seen.append(cell.flagged ? 'F' : !cell.open ? '#' : cell.mine ? '*' : (char) ('0' + cell.minesAround));
        }
        facts.put("field", seen.toString());
    }
}
