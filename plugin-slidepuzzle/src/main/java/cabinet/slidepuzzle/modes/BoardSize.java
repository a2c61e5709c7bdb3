package cabinet.slidepuzzle.modes;

import cabinet.api.Option;
import cabinet.api.Setup;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Grid;
import cabinet.slidepuzzle.rules.Scramble;

/** The size options of the modes that shuffle. */
public final class BoardSize {
    public static final Option<Integer> WIDTH =
            Option.range("width", "Width", Grid.MIN_SIDE, Grid.MAX_SIDE, 4).help("Tiles in a row.");
    public static final Option<Integer> HEIGHT =
            Option.range("height", "Height", Grid.MIN_SIDE, Grid.MAX_SIDE, 4).help("Tiles in a column.");

    private BoardSize() {}

    static Board scramble(Setup setup) {
        return Scramble.of(setup.get(WIDTH), setup.get(HEIGHT), setup.dice("scramble"));
    }
}
