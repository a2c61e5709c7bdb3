package cabinet.tetris.modes;

import cabinet.api.Dice;
import cabinet.api.Facts;
import cabinet.api.Setup;
import cabinet.tetris.bot.Style;
import cabinet.tetris.rules.Field;
import cabinet.tetris.rules.Well;

/** Garbage rows to clear against the clock, topped up from below. */
public final class Dig implements GameMode {
    private static final int ROWS_IN_WELL = 10;

    private final Well well;
    private final Dice holes;
    private final int total;
    private final String goal;
    private int waiting;
    private int inWell;

    Dig(Setup setup, Wells wells) {
        well = wells.modern(0, 1);
        holes = wells.holes();
        total = setup.get(Options.DIG_ROWS);
        goal = "Clear " + total + " grey rows";
        waiting = total;
        topUp();
    }

    @Override
    public String title() {
        return "Dig";
    }

    @Override
    public String goal() {
        return goal;
    }

    @Override
    public Well well() {
        return well;
    }

    @Override
    public Style botStyle() {
        return Style.DIG;
    }

    @Override
    public void locked(int seat, long ticks) {
        inWell = well.field().greyRows();
        if (well.lastClear().rows() == 0) {
            topUp();
        }
    }

    private void topUp() {
        for (; inWell < ROWS_IN_WELL && waiting > 0; inWell++, waiting--) {
            int holeAbove = Long.numberOfTrailingZeros(~well.field().mask().row(0));
            well.raise(
                    inWell == 0
                            ? holes.below(Field.WIDTH)
                            : (holeAbove + 1 + holes.below(Field.WIDTH - 1)) % Field.WIDTH);
        }
    }

    @Override
    public boolean won(long ticks) {
        return rowsLeft() == 0;
    }

    @Override
    public double progress(long ticks) {
        return 1 - (double) rowsLeft() / total;
    }

    public int rowsLeft() {
        return waiting + inWell;
    }

    @Override
    public void report(Facts facts) {
        facts.put("garbage_left", rowsLeft());
    }
}
