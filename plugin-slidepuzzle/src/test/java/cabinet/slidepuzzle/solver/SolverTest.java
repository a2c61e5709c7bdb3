package cabinet.slidepuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.slidepuzzle.Exhaustive;
import cabinet.slidepuzzle.FakeTerminal;
import cabinet.slidepuzzle.Mazes;
import cabinet.slidepuzzle.TestData;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.BoardText;
import cabinet.slidepuzzle.rules.Grid;
import cabinet.slidepuzzle.rules.Scramble;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    private final Solver solver = new Solver(new FakeTerminal());

    @ParameterizedTest
    @CsvSource({"2,2,12,6", "3,2,360,21", "2,3,360,21", "4,2,20160,36", "3,3,181440,31", "5,2,1814400,55"})
    void agreesWithExhaustiveSearchAtEveryDepth(int width, int height, int boards, int deepest) throws IOException {
        Exhaustive all = new Exhaustive(Grid.open(width, height), Integer.MAX_VALUE);
        assertThat(all.counts()).hasSize(deepest + 1);
        assertThat(all.counts().stream().mapToInt(Integer::intValue).sum()).isEqualTo(boards);
        for (int depth = 0; depth <= deepest; depth++) {
            for (Board board : all.boards(depth, 60)) {
                assertShortest(board, depth);
            }
        }

        String size = Math.max(width, height) + "x" + Math.min(width, height);
        assertThat(TestData.rows("depth-distributions.tsv"))
                .filteredOn(row -> row.get(0).equals(size))
                .extracting(row -> row.get(3))
                .containsExactly(all.counts().stream().map(String::valueOf).collect(Collectors.joining(",")));
    }

    @ParameterizedTest
    @CsvSource({"4,4", "4,3", "3,4", "6,2", "2,6", "5,3", "2,8"})
    void agreesWithASearchFromBothEndsOnLargerBoards(int width, int height) {
        Dice dice = new Dice(width * 10L + height);
        Board solved = Board.solved(Grid.open(width, height));
        for (int i = 0; i < 8; i++) {
            String moves = Mazes.wander(solved, 200, dice).substring(0, 24);
            assertShortest(solved.after(moves), Exhaustive.distance(solved.after(moves), moves.length()));
        }
    }

    @ParameterizedTest
    @CsvSource({"4,4", "4,3", "6,2"})
    void provesFullShufflesWhereItPromisesTo(int width, int height) {
        Board board = Scramble.of(width, height, new Dice(5));
        assertThat(solve(board).shortest()).isTrue();
    }

    @Test
    void provesShortestAmongWalls() {
        Exhaustive all =
                new Exhaustive(BoardText.read("1 2 3 4/5 X 6 7/8 9 10 0").grid(), 30);
        for (int depth = 0; depth <= 30; depth++) {
            for (Board board : all.boards(depth, 5)) {
                assertShortest(board, depth);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"5,5", "20,20", "2,20", "20,2", "3,17", "13,7"})
    void solvesLargeShufflesWithoutClaimingTheShortest(int width, int height) {
        assertThat(solve(Scramble.of(width, height, new Dice(6))).shortest()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"5,5,4,40", "6,6,9,40", "9,7,12,30", "12,12,35,10", "20,20,70,3"})
    void draftsSolveMazes(int width, int height, int walls, int mazes) {
        Dice dice = new Dice(walls);
        for (int maze = 0; maze < mazes; maze++) {
            Board solved = Board.solved(Mazes.grid(width, height, walls, dice));
            Board board = solved.after(Mazes.wander(solved, 20_000, dice));
            assertThat(solver.draft(board, Optional.empty()).map(draft -> board.after(draft.moves())))
                    .as("%s", board)
                    .contains(solved);
        }
    }

    @Test
    void cancelledWorkReturnsWhatWasKnown(@TempDir Path emptyCache) {
        FakeTerminal workshop = new FakeTerminal(emptyCache);
        workshop.cancel();
        assertThat(new Solver(workshop).solve(Scramble.of(4, 4, new Dice(7)), Optional.empty()))
                .isEmpty();
        assertThat(emptyCache).isEmptyDirectory();
    }

    private void assertShortest(Board board, int length) {
        Solution solution = solve(board);
        assertThat(solution.length()).as("%s", board).isEqualTo(length);
        assertThat(solution.shortest()).as("%s", board).isTrue();
    }

    private Solution solve(Board board) {
        Solution solution = solver.solve(board, Optional.empty()).orElseThrow();
        assertThat(board.after(solution.moves()).isSolved()).as("%s", board).isTrue();
        return solution;
    }
}
