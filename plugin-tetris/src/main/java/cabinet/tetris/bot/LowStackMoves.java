package cabinet.tetris.bot;

import static cabinet.tetris.rules.Field.WIDTH;

import cabinet.tetris.rules.FallingPiece;
import cabinet.tetris.rules.Form;
import cabinet.tetris.rules.Piece;
import cabinet.tetris.rules.RotationSystem;
import cabinet.tetris.rules.Spin;
import java.util.Arrays;

/**
 * The {@link MoveGenerator} for the usual, low stack, where all places of one orientation fit in two words. What lies
 * under open sky is reached, shifts lead on from there, and the rest is tried only while a resting place is missed.
 */
final class LowStackMoves {
    /** Leaves a row of {@link Places} for the pieces that rest on top. No turn from higher up ends under a roof. */
    static final int HIGHEST_STACK = Places.ROWS - 1;

    private static final int HALF = Places.ROWS / 2;

    /** Six cells of a column, spread over the rows of a word. */
    private static final long[] SPREAD = new long[1 << HALF];

    private static final Places FLOOR = Places.where(bit -> Places.y(bit) == 0);
    private static final long LEFT_EDGE_LOW = Places.where(bit -> Places.x(bit) == 0).low;
    private static final long LEFT_EDGE_HIGH = Places.where(bit -> Places.x(bit) == 0).high;

    /** By the width of a piece, less one. */
    private static final Places[] BETWEEN_WALLS = new Places[Form.CELLS];

    static {
        for (int cells = 1; cells < SPREAD.length; cells++) {
            SPREAD[cells] = SPREAD[cells >> 1] << WIDTH | (cells & 1);
        }
        Arrays.setAll(BETWEEN_WALLS, reach -> Places.where(bit -> Places.x(bit) + reach < WIDTH));
    }

    /** One orientation, and what is known of it on the present board. */
    private static final class Layer {
        final Form form;
        final Places betweenWalls;
        final PackedTurn[] turnsInto;

        /** A bit for each layer that a turn from this one leads into. */
        final int turnsOut;

        final long decidedLow;
        final int cell0;
        final int cell1;
        final int cell2;
        final int cell3;
        final Places free = new Places();
        final Places resting = new Places();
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
            decidedLow =
                    Arrays.stream(turnsInto).mapToLong(turn -> turn.decidedLow).reduce(-1, (a, b) -> a & b);
            cell0 = offset(0);
            cell1 = offset(1);
            cell2 = offset(2);
            cell3 = offset(3);
        }

        private int offset(int cell) {
            return form.x(cell) - form.left() + WIDTH * (form.y(cell) - form.bottom());
        }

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

        long foundLow() {
            return resting.low & (reached.low | twin.reached.low);
        }

        long foundHigh() {
            return resting.high & (reached.high | twin.reached.high);
        }
    }

    private final Piece piece;
    private final Layer[] layers;
    private final int distinctLayers;
    private final Places arrivals = new Places();

    LowStackMoves(Piece piece, int[] turns) {
        this.piece = piece;
        layers = new Layer[piece == Piece.O ? 1 : RotationSystem.ORIENTATIONS];
        Arrays.setAll(layers, orientation -> new Layer(piece, orientation, turns));
        distinctLayers = piece == Piece.O ? 1 : layers[0].form.looksLike(layers[2].form) ? 2 : 4;
        for (int orientation = 0; distinctLayers == 2 && orientation < layers.length; orientation++) {
            layers[orientation].twin = layers[orientation ^ 2];
        }
    }

    int count(Board board) {
        explore(board, false);
        int count = 0;
        for (int orientation = 0; orientation < distinctLayers; orientation++) {
            count += Long.bitCount(layers[orientation].foundLow()) + Long.bitCount(layers[orientation].foundHigh());
        }
        return count;
    }

    int generate(Board board, int[] moves) {
        explore(board, piece == Piece.T);
        int count = 0;
        for (int orientation = 0; orientation < distinctLayers; orientation++) {
            for (long found = layers[orientation].foundLow(); found != 0; found &= found - 1) {
                moves[count++] = move(board, orientation, Long.numberOfTrailingZeros(found));
            }
            for (long found = layers[orientation].foundHigh(); found != 0; found &= found - 1) {
                moves[count++] = move(board, orientation, Long.SIZE + Long.numberOfTrailingZeros(found));
            }
        }
        return count;
    }

    /** A spin can start in mid-air, so judging spins needs every place and not only the resting ones. */
    private void explore(Board board, boolean everyPlace) {
        long low = 0;
        long high = 0;
        for (int x = 0; x < WIDTH; x++) {
            int column = (int) board.columns[x];
            low |= SPREAD[column & (SPREAD.length - 1)] << x;
            high |= SPREAD[column >> HALF & (SPREAD.length - 1)] << x;
        }
        for (int orientation = 0; orientation < layers.length; orientation++) {
            Layer layer = layers[orientation];
            if (orientation < distinctLayers) {
                layer.survey(low << Places.FIRST_BIT, high);
            } else {
                layer.free.set(layer.twin.free.low, layer.twin.free.high);
                layer.reached.set(layer.twin.reached.low, layer.twin.reached.high);
            }
        }
        int missing = layersMissingAPlace();
        if (everyPlace || missing != 0) {
            turnUnderRoofs(missing, everyPlace);
        }
    }

    /** Works through sets of layers, a bit for each, until none that has places left can gain any. */
    private void turnUnderRoofs(int missingAtFirst, boolean everyPlace) {
        int open = 0;
        for (int orientation = 0; orientation < layers.length; orientation++) {
            open |= isAny(layers[orientation].unreached()) << orientation;
        }
        int missing = missingAtFirst;
        for (int due = open; due != 0 && (everyPlace || missing != 0); ) {
            int next = Integer.numberOfTrailingZeros((due & missing) | due << Byte.SIZE) % Byte.SIZE;
            Layer layer = layers[next];
            int gained = isAny(advance(layer));
            open &= ~(1 << next) | -isAny(layer.unreached());
            missing &= ~(1 << next) | -isAny(layer.missed());
            due = ((due & ~(1 << next)) | (layer.turnsOut & -gained)) & open;
        }
    }

    /** Returns 1 or 0, without a branch that would be mispredicted. */
    private static int isAny(long places) {
        return (int) ((places | -places) >>> 63);
    }

    /** Returns a bit for each. */
    private int layersMissingAPlace() {
        int missing = 0;
        for (int orientation = 0; orientation < distinctLayers; orientation++) {
            missing |= isAny(layers[orientation].missed()) << orientation;
        }
        return missing;
    }

    /** Tries the turns into a layer and the moves within it, and returns 0 unless they led anywhere new. */
    private long advance(Layer layer) {
        long low = layer.reached.low;
        long high = layer.reached.high;
        boolean lowWillDo = ((layer.free.low & ~low & ~layer.decidedLow) | (layer.free.high ^ high)) == 0;
        for (PackedTurn turn : layer.turnsInto) {
            if (lowWillDo) {
                layer.reached.low |= turn.applyLow(layers[turn.from].reached.low, layer.free.low);
            } else {
                turn.apply(layers[turn.from].reached, layer.free, 0, layer.reached);
            }
        }
        layer.flood();
        return (low ^ layer.reached.low) | (high ^ layer.reached.high);
    }

    private int move(Board board, int orientation, int bit) {
        Form form = layers[orientation].form;
        int x = Places.x(bit) - form.left();
        int y = Places.y(bit) - form.bottom();
        return Move.of(
                piece,
                orientation,
                x,
                y,
                piece == Piece.T ? bestSpin(board.corners(x, y), orientation, bit) : Spin.NONE);
    }

    private Spin bestSpin(int corners, int orientation, int bit) {
        Spin best = Spin.NONE;
        Layer layer = layers[orientation];
        for (int i = 0; i < layer.turnsInto.length && best != Spin.FULL && Integer.bitCount(corners) >= 3; i++) {
            PackedTurn turn = layer.turnsInto[i];
            if (arrives(turn, layer, 0, bit)) {
                boolean farKick = turn.quarterTurns != 2 && arrives(turn, layer, FallingPiece.FAR_KICK, bit);
                best = FallingPiece.spinOf(corners, orientation, farKick);
            }
        }
        return best;
    }

    private boolean arrives(PackedTurn turn, Layer layer, int firstTest, int bit) {
        arrivals.set(0, 0);
        turn.apply(layers[turn.from].reached, layer.free, firstTest, arrivals);
        return arrivals.has(bit);
    }
}
