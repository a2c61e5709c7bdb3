package cabinet.slidepuzzle.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScrambleTest {
    @ParameterizedTest
    @CsvSource({
        "2,2,10000",
        "3,2,10000",
        "2,3,10000",
        "3,3,10000",
        "4,3,10000",
        "3,4,10000",
        "4,4,10000",
        "5,5,10000",
        "2,20,2000",
        "19,20,200",
        "20,20,200"
    })
    void shufflesHoldEachTileOnceAndCanBeSolved(int width, int height, int shuffles) {
        Dice dice = new Dice(width * 100L + height);
        int[] eachOnce = IntStream.range(0, width * height).toArray();
        assertThat(Stream.generate(() -> Scramble.of(width, height, dice)).limit(shuffles))
                .allMatch(board ->
                        Arrays.equals(Arrays.stream(board.toArray()).sorted().toArray(), eachOnce))
                .allMatch(ScrambleTest::passesTheInversionRule)
                .noneMatch(Board::isSolved);
    }

    @Test
    void shufflesOfThreeByTwoAreUniformOverTheUnsolvedBoards() {
        Dice dice = new Dice(1);
        int expected = 100;
        Map<Board, Long> counts = Stream.generate(() -> Scramble.of(3, 2, dice))
                .limit(359L * expected)
                .collect(Collectors.groupingBy(board -> board, Collectors.counting()));
        double chiSquare = counts.values().stream()
                .mapToDouble(count -> Math.pow((double) count - expected, 2) / expected)
                .sum();

        assertThat(counts).hasSize(359);
        // With 358 degrees of freedom, a fair shuffle exceeds this once in a thousand seeds.
        assertThat(chiSquare).isLessThan(446);
    }

    /** The textbook rule, which the game does not use. On an even width each row that the blank is above home counts too. */
    private static boolean passesTheInversionRule(Board board) {
        Grid grid = board.grid();
        int count = grid.width() % 2 == 0 ? grid.height() - 1 - grid.row(board.blank()) : 0;
        for (int first = 0; first < grid.cells(); first++) {
            for (int second = first + 1; second < grid.cells(); second++) {
                count += board.at(second) != Board.BLANK && board.at(first) > board.at(second) ? 1 : 0;
            }
        }
        return count % 2 == 0;
    }
}
