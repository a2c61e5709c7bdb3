package cabinet.tetris.bot;

import cabinet.tetris.rules.Form;
import cabinet.tetris.rules.Piece;
import cabinet.tetris.rules.RotationSystem;
import cabinet.tetris.rules.Spin;

/** A placement and its spin packed in an {@code int}, so that a search makes no objects. */
public final class Move {
    static final int BITS = 17;

    /** A box can stick out past the left wall and the floor. */
    private static final int MARGIN = 2;

    private static final Spin[] SPINS = Spin.values();

    private Move() {}

    static int of(Piece piece, int orientation, int x, int y, Spin spin) {
        return spin.ordinal() << 15 | piece.ordinal() << 12 | orientation << 10 | (x + MARGIN) << 6 | (y + MARGIN);
    }

    public static Piece piece(int move) {
        return Piece.ALL.get(move >> 12 & 7);
    }

    public static Form form(int move, RotationSystem system) {
        return system.form(piece(move), move >> 10 & 3);
    }

    public static int x(int move) {
        return (move >> 6 & 15) - MARGIN;
    }

    public static int y(int move) {
        return (move & 63) - MARGIN;
    }

    public static Spin spin(int move) {
        return SPINS[move >> 15];
    }
}
