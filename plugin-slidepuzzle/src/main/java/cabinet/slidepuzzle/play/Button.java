package cabinet.slidepuzzle.play;

import java.util.Arrays;
import java.util.Optional;

/** The buttons beside the board, which give the mouse what the keys have. The pointer and the drawing both go by them. */
public enum Button {
    HINT,
    WATCH;

    public static final double WIDTH = 96;
    public static final double HEIGHT = 40;
    public static final double TOP = 576;
    private static final double GAP = 8;

    /** Returns the button under a point. */
    static Optional<Button> at(double x, double y, Placement placement) {
        return Arrays.stream(values())
                .filter(button -> y >= TOP && y < TOP + HEIGHT)
                .filter(button -> x >= button.left(placement) && x < button.left(placement) + WIDTH)
                .findFirst();
    }

    public double left(Placement placement) {
        return Placement.CENTER_X + placement.sideDistance() + ordinal() * (WIDTH + GAP);
    }
}
