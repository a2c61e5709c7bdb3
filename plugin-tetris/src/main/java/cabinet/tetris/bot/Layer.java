package cabinet.tetris.bot;

import static cabinet.tetris.rules.Field.WIDTH;

import cabinet.tetris.rules.Form;
import cabinet.tetris.rules.Piece;
import cabinet.tetris.rules.RotationSystem;
import java.util.Arrays;

/** One orientation of a piece, and the {@link Places} where it fits, rests and has got to on the present board. */
final class Layer {
    private static final Places FLOOR = Places.where(bit -> Places.y(bit) == 0);
    private static final long LEFT_EDGE_LOW = Places.where(bit -> Places.x(bit) == 0).low;
    private static final long LEFT_EDGE_HIGH = Places.where(bit -> Places.x(bit) == 0).high;

    /** By the width of a piece, less one. */
    private static final Places[] BETWEEN_WALLS = new Places[Form.CELLS];

    static {
        Arrays.setAll(BETWEEN_WALLS, reach -> Places.where(bit -> Places.x(bit) + reach < WIDTH));
    }

    final Form form;
    private final Places betweenWalls;
    final PackedTurn[] turnsInto;

    /** A bit for each layer that a turn from this one leads into. */
    final int turnsOut;

    private final long decidedLow;
    private final int cell0;
    private final int cell1;
    private final int cell2;
    private final int cell3;
    final Places free = new Places();
    private final Places resting = new Places();
    final Places reached = new Places();

    /** The other orientation with the same outline, or this one. */
    Layer twin = this;

    Layer(Piece piece, int orientation, int[] turns) {
        form = RotationSystem.SRS.form(piece, orientation);
        betweenWalls = BETWEEN_WALLS[form.right() - form.left()];
        turnsInto = new PackedTurn[turns.length];
        Arrays.setAll(turnsInto, turn -> PackedTurn.into(piece, orientation, turns[turn]));
        turnsOut = Arrays.stream(turns)
                .map(turn -> 1 << ((orientation + turn) & 3))
                .sum();
        decidedLow = Arrays.stream(turnsInto).mapToLong(turn -> turn.decidedLow).reduce(-1, (a, b) -> a & b);
        cell0 = offset(0);
        cell1 = offset(1);
        cell2 = offset(2);
        cell3 = offset(3);
    }

    private int offset(int cell) {
        return form.x(cell) - form.left() + WIDTH * (form.y(cell) - form.bottom());
    }

    /** Starts on a board, with what can be reached by a straight drop and a slide. */
    void survey(long stackLow, long stackHigh) {
        long low = stackLow >>> cell0 | stackLow >>> cell1 | stackLow >>> cell2 | stackLow >>> cell3;
        long high = stackHigh >>> cell0 | stackHigh >>> cell1 | stackHigh >>> cell2 | stackHigh >>> cell3;
        // The first cell is in the piece's lowest row, and so in the word of its place.
        low |= stackHigh << -cell1 | stackHigh << -cell2 | stackHigh << -cell3;
        free.set(~low & betweenWalls.low, ~high & betweenWalls.high);
        resting.set(free.low & (low << WIDTH | FLOOR.low), free.high & (high << WIDTH | low >>> -WIDTH));
        high = shadow(high);
        low = shadow(low | high << -WIDTH);
        reached.low = slide(free.low & ~low, free.low, LEFT_EDGE_LOW);
        reached.high = stackHigh >>> WIDTH == 0 ? free.high : slide(free.high & ~high, free.high, LEFT_EDGE_HIGH);
    }

    /** Adds the cells below those of a word. */
    private static long shadow(long cells) {
        long two = cells | cells >>> WIDTH;
        return two | two >>> (2 * WIDTH) | two >>> (4 * WIDTH);
    }

    /** Starts on a board that the twin has surveyed. The twin alone lists the resting places. */
    void copyTwin() {
        free.set(twin.free.low, twin.free.high);
        reached.set(twin.reached.low, twin.reached.high);
    }

    /** Tries the turns into this layer and the moves within it, and returns 0 unless they led anywhere new. */
    long advance(Layer[] layers) {
        long low = reached.low;
        long high = reached.high;
        if (((free.low & ~low & ~decidedLow) | (free.high ^ high)) == 0) {
            reached.low |= turnLow(0, layers) | turnLow(1, layers) | (turnsInto.length > 2 ? turnLow(2, layers) : 0);
        } else {
            for (PackedTurn turn : turnsInto) {
                turn.apply(layers[turn.from].reached, free, 0, reached);
            }
        }
        flood();
        return (low ^ reached.low) | (high ^ reached.high);
    }

    private long turnLow(int index, Layer[] layers) {
        PackedTurn turn = turnsInto[index];
        return turn.applyLow(layers[turn.from].reached.low, free.low);
    }

    /** Drops and shifts what is reached as far as it goes. */
    void flood() {
        long low = reached.low;
        long high = reached.high;
        while (true) {
            long newLow = (sideways(low, LEFT_EDGE_LOW) | low >>> WIDTH | high << -WIDTH) & free.low & ~low;
            long newHigh = (sideways(high, LEFT_EDGE_HIGH) | high >>> WIDTH) & free.high & ~high;
            if ((newLow | newHigh) == 0) {
                break;
            }
            low |= newLow;
            high |= newHigh;
        }
        reached.set(low, high);
    }

    private static long sideways(long places, long leftEdge) {
        return (places << 1 & ~leftEdge) | (places & ~leftEdge) >>> 1;
    }

    /** Shifts places as far as they go to the right, by the carries of an addition, and up to three to the left. */
    private static long slide(long places, long free, long leftEdge) {
        long fromLeft = free & ~leftEdge;
        long all = places | (fromLeft & ~(fromLeft + (places << 1 & fromLeft))) | (places << 1 & fromLeft);
        long fromRight = free & fromLeft >>> 1;
        all |= all >>> 1 & fromRight;
        return all | (all >>> 2 & fromRight & fromRight >>> 1);
    }

    long missed() {
        return (resting.low ^ foundLow()) | (resting.high ^ foundHigh());
    }

    long unreached() {
        return (free.low ^ reached.low) | (free.high ^ reached.high);
    }

    int countFound() {
        return Long.bitCount(foundLow()) + Long.bitCount(foundHigh());
    }

    long foundLow() {
        return resting.low & (reached.low | twin.reached.low);
    }

    long foundHigh() {
        return resting.high & (reached.high | twin.reached.high);
    }
}
