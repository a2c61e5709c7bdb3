package cabinet.slidepuzzle.solver.patterns;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.slidepuzzle.FakeTerminal;
import cabinet.slidepuzzle.TestData;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.rules.BoardText;
import cabinet.slidepuzzle.rules.Scramble;
import cabinet.slidepuzzle.solver.Solver;
import cabinet.slidepuzzle.tools.SolveTool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeTablesTest {
    @TempDir
    static Path folder;

    private static FakeTerminal workshop;
    private static Tables large;

    @BeforeAll
    static void build() {
        workshop = new FakeTerminal(folder);
        large = Tables.obtain(TablePlan.LARGE, workshop);
    }

    @Test
    void theyShowProgressToTheEndAndFitTheirBudget() {
        assertThat(workshop.progress)
                .hasSizeGreaterThan(20)
                .allMatch(done -> done >= 0 && done <= 1)
                .contains(1.0);
        assertThat(large.bytes()).isLessThan(128_000_000);
    }

    @Test
    void theyGiveTheSameMovesAsTheSmallOnes() {
        PatternSearch small = new PatternSearch(Tables.obtain(TablePlan.small(4, 4), new FakeTerminal()));
        Dice dice = new Dice(8);
        for (int i = 0; i < 10; i++) {
            Board board = Scramble.of(4, 4, dice);
            assertThat(new PatternSearch(large)
                            .solve(board, Long.MAX_VALUE, () -> false)
                            .moves())
                    .isPresent()
                    .isEqualTo(small.solve(board, Long.MAX_VALUE, () -> false).moves());
        }
    }

    @Test
    void theSolveToolAgreesWithKorf() throws IOException {
        List<List<String>> rows = TestData.rows("korf100.tsv");
        FakeTerminal terminal = new FakeTerminal(folder);
        String boards = rows.stream().map(row -> row.get(1)).collect(Collectors.joining("\n"));

        assertThat(terminal.run(new SolveTool(), boards)).isZero();

        assertThat(terminal.printed).hasSize(100);
        for (int i = 0; i < rows.size(); i++) {
            String length = rows.get(i).get(2);
            assertThat(terminal.printed.get(i)).matches(length + "\t[UDLR]{" + length + "}\toptimal");
            String moves = terminal.printed.get(i).split("\t", -1)[1];
            assertThat(BoardText.read(rows.get(i).get(1)).after(moves).isSolved())
                    .isTrue();
        }
    }

    @Test
    void aDraftOfAHardBoardDoesNotWaitForThem(@TempDir Path emptyCache) {
        FakeTerminal fresh = new FakeTerminal(emptyCache);
        Board board = BoardText.read("0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1");
        String moves =
                new Solver(fresh).draft(board, Optional.empty()).orElseThrow().moves();
        assertThat(board.after(moves).isSolved()).isTrue();
        assertThat(Tables.areCached(TablePlan.LARGE, fresh)).isFalse();
    }
}
