package cabinet.slidepuzzle.play;

import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.Direction;
import cabinet.slidepuzzle.rules.Grid;
import java.util.Optional;

/** An attempt to slide the {@code tiles} nearest to the blank, in one line, towards it. */
public record Push(Direction direction, int tiles) {
    /** Returns the push that brings the blank to a cell, or nothing if the cell is not in its row or column. */
    static Optional<Push> from(int cell, Board board) {
        Grid grid = board.grid();
        int dx = grid.column(board.blank()) - grid.column(cell);
        int dy = grid.row(board.blank()) - grid.row(cell);
        if ((dx == 0) == (dy == 0)) {
            return Optional.empty();
        }
        Direction across = dx > 0 ? Direction.RIGHT : Direction.LEFT;
        Direction along = dy > 0 ? Direction.DOWN : Direction.UP;
        return Optional.of(new Push(dx != 0 ? across : along, Math.abs(dx + dy)));
    }
}
