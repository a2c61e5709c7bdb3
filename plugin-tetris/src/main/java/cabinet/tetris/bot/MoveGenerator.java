package cabinet.tetris.bot;

import cabinet.tetris.rules.Field;
import cabinet.tetris.rules.Piece;

/**
 * Finds every place where one kind of piece can come to rest, by shifts, drops of one row and SRS turns. Not for two
 * threads.
 */
public final class MoveGenerator {
    /** More than any field allows. */
    public static final int MOST_MOVES = 34 * Field.HEIGHT / 2;

    private final LowStackMoves low;
    private final TallStackMoves tall;

    public MoveGenerator(Piece piece, boolean halfTurns) {
        int[] turns = piece == Piece.O ? new int[0] : halfTurns ? new int[] {1, 3, 2} : new int[] {1, 3};
        low = new LowStackMoves(piece, turns);
        tall = new TallStackMoves(piece, turns);
    }

    /** Returns the number of placements that cover different cells. */
    public int count(Board board) {
        return board.height() <= LowStackMoves.HIGHEST_STACK ? low.count(board) : tall.count(board);
    }

    /** Writes each placement once, as a {@link Move} with the best spin that it can have, and returns their number. */
    public int generate(Board board, int[] moves) {
        return board.height() <= LowStackMoves.HIGHEST_STACK ? low.generate(board, moves) : tall.generate(board, moves);
    }
}
