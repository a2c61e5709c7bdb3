package cabinet.slidepuzzle.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class MovesTest {
    @Test
    void lettersNameTheWayTheTileMoves() {
        Board board = BoardText.read("1 2 3/4 0 5/6 7 8");
        assertThat(board.after("U")).hasToString("1 2 3/4 7 5/6 0 8");
        assertThat(board.after("D")).hasToString("1 0 3/4 2 5/6 7 8");
        assertThat(board.after("L")).hasToString("1 2 3/4 5 0/6 7 8");
        assertThat(board.after("R")).hasToString("1 2 3/0 4 5/6 7 8");
    }

    @Test
    void numbersRepeatAMove() {
        assertThat(Moves.read("URDL2 ur2")).contains("URDLLURR");
        assertThat(Moves.compact("URDLLURR")).isEqualTo("URDL2UR2");
        assertThat(Moves.read("1 2/3 0")).isEmpty();
        assertThatThrownBy(() -> Moves.read("U99999999999")).hasMessageContaining("100 times");
        assertThatThrownBy(() -> Moves.read("U99".repeat(3_000))).hasMessageContaining("more than 200000");
    }

    @Test
    void movesThatCancelAreDropped() {
        assertThat(Moves.simplified("ULRDR")).isEqualTo("R");
        assertThat(Moves.reversed("ULL")).isEqualTo("RRD");
    }
}
