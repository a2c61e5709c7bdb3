package cabinet.slidepuzzle.play;

import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.BoardText;
import cabinet.slidepuzzle.rules.Moves;
import cabinet.slidepuzzle.rules.Solvability;
import java.util.Optional;

/**
 * What pasted text turned out to be: a new board, moves for the present one, or neither, with the reason.
 *
 * @param moves plain letters, all of which can be played
 */
record Paste(Optional<Board> board, String moves, Optional<String> refusal) {
    static Paste read(String text, Board present) {
        try {
            Optional<String> moves = Moves.read(text);
            if (moves.isPresent()) {
                present.after(moves.get());
                return new Paste(Optional.empty(), moves.get(), Optional.empty());
            }
        } catch (IllegalArgumentException e) {
            return refused("Those moves cannot be played: " + e.getMessage());
        }
        try {
            Board board = BoardText.read(text);
            return Solvability.obstacle(board)
                    .map(obstacle -> refused("That board cannot be solved: " + obstacle))
                    .orElseGet(() -> new Paste(Optional.of(board), "", Optional.empty()));
        } catch (IllegalArgumentException e) {
            return refused("That is not a board: " + e.getMessage());
        }
    }

    private static Paste refused(String reason) {
        return new Paste(Optional.empty(), "", Optional.of(reason));
    }
}
