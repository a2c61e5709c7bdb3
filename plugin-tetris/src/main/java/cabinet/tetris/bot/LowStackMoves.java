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

    static {
        for (int cells = 1; cells < SPREAD.length; cells++) {
            SPREAD[cells] = SPREAD[cells >> 1] << WIDTH | (cells & 1);
        }
    }

    private final Piece piece;
    private final Layer[] layers;

    /** The layers by name, which spares the hot path its loops of four rounds. */
    private final Layer spawn;

    private final Layer right;
    private final Layer half;
    private final Layer left;
    private final int distinctLayers;
    private final Places arrivals = new Places();

    LowStackMoves(Piece piece, int[] turns) {
        this.piece = piece;
        layers = new Layer[RotationSystem.ORIENTATIONS];
        Arrays.setAll(layers, orientation -> new Layer(piece, orientation, turns));
        spawn = layers[0];
        right = layers[1];
        half = layers[2];
        left = layers[3];
        distinctLayers = piece == Piece.O ? 1 : layers[0].form.looksLike(layers[2].form) ? 2 : 4;
        for (int orientation = 0; distinctLayers == 2 && orientation < layers.length; orientation++) {
            layers[orientation].twin = layers[orientation ^ 2];
        }
    }

    int count(Board board) {
        explore(board, false);
        return spawn.countFound() + right.countFound() + half.countFound() + left.countFound();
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
        low <<= Places.FIRST_BIT;
        spawn.survey(low, high);
        if (piece == Piece.O) {
            spawn.flood();
            return;
        }
        right.survey(low, high);
        if (distinctLayers == 2) {
            half.copyTwin();
            left.copyTwin();
        } else {
            half.survey(low, high);
            left.survey(low, high);
        }
        int missing = whichAny(spawn.missed(), right.missed(), half.missed(), left.missed());
        if (everyPlace || missing != 0) {
            turnUnderRoofs(missing, everyPlace);
        }
    }

    /** Works through sets of layers, a bit for each, until none that has places left can gain any. */
    private void turnUnderRoofs(int missingAtFirst, boolean everyPlace) {
        int open = whichAny(spawn.unreached(), right.unreached(), half.unreached(), left.unreached());
        int missing = missingAtFirst;
        for (int due = open; due != 0 && (everyPlace || missing != 0); ) {
            // A layer that misses a resting place goes first, as one turn is often all that it needs.
            int next = Integer.numberOfTrailingZeros((due & missing) | due << Byte.SIZE) % Byte.SIZE;
            Layer layer = layers[next];
            int gained = isAny(layer.advance(layers));
            open &= ~(1 << next) | -isAny(layer.unreached());
            missing &= ~(1 << next) | -isAny(layer.missed());
            due = ((due & ~(1 << next)) | (layer.turnsOut & -gained)) & open;
        }
    }

    private static int whichAny(long first, long second, long third, long fourth) {
        return isAny(first) | isAny(second) << 1 | isAny(third) << 2 | isAny(fourth) << 3;
    }

    /** Returns 1 or 0, without a branch that would be mispredicted. */
    private static int isAny(long places) {
        return (int) ((places | -places) >>> 63);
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
