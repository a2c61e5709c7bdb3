package cabinet.slidepuzzle.rules;

import java.util.List;

/** The way a tile moves. The blank goes the opposite way. */
public enum Direction {
    UP(0, -1),
    DOWN(0, 1),
    LEFT(-1, 0),
    RIGHT(1, 0);

    /** Every direction by its ordinal. Flipping an ordinal's lowest bit gives the opposite direction. */
    public static final List<Direction> ALL = List.of(values());

    private static final String LETTERS = "UDLR";

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** Returns the direction of one of the letters U, D, L and R. */
    public static Direction of(char letter) {
        return ALL.get(LETTERS.indexOf(letter));
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public char letter() {
        return LETTERS.charAt(ordinal());
    }

    public Direction opposite() {
        return ALL.get(ordinal() ^ 1);
    }
}
