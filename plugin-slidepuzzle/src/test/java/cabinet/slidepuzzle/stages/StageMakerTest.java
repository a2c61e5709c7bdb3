package cabinet.slidepuzzle.stages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.slidepuzzle.Exhaustive;
import cabinet.slidepuzzle.rules.Board;
import cabinet.slidepuzzle.solver.BoundedSearch;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StageMakerTest {
    private static final List<Stage> FIRST =
            IntStream.rangeClosed(1, 260).mapToObj(StageMaker::make).toList();

    /** Records and replays name a stage by its number, so a change here needs a new rules version. */
    @Test
    void stagesNeverChange() throws NoSuchAlgorithmException {
        assertThat(line(FIRST.get(0))).isEqualTo("1 2 3/0 4 5/7 8 6 LLU");
        assertThat(line(FIRST.get(22))).isEqualTo("6 1 3 4/13 5 X 7/2 12 9 11/8 0 10 14 DRDLURDDLURUULDLUL");
        assertThat(line(StageMaker.make(Integer.MAX_VALUE)))
                .isEqualTo(
                        "13 7 3 9 4 6/18 0 X 15 5 10/12 1 14 20 X 11/2 X 19 25 16 26/8 17 23 X 21 31/22 27 24 28 29 30 URDDLUURUULLULLLDDRRDRRRDLURUUULLLLLDRDRRDRRDDLUULLDDLULUUUU");
        String all = FIRST.stream().map(StageMakerTest::line).collect(Collectors.joining("\n"));
        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(all.getBytes(UTF_8))))
                .isEqualTo("d6c0765d7b0b99b04ad9727f62c6e17efa46044315fe8b06335a6abbfaf58fba");
    }

    @Test
    void eachIsNewUnsolvedAndSolvedByItsMoves() {
        assertThat(FIRST).extracting(Stage::board).doesNotHaveDuplicates().noneMatch(Board::isSolved);
        assertThat(FIRST)
                .allMatch(stage -> stage.board().after(stage.solution()).isSolved());
    }

    @Test
    void parNeverFallsAndStopsAtTheCap() {
        assertThat(FIRST.stream().map(Stage::par).toList()).isSorted().startsWith(3);
        assertThat(FIRST.get(199).par()).isGreaterThanOrEqualTo(50);
        assertThat(FIRST.get(242).par()).isLessThan(StageMaker.PAR_CAP);
        for (int number : new int[] {244, 10_000, 1_000_000, Integer.MAX_VALUE - 1}) {
            assertThat(StageMaker.make(number).par()).isEqualTo(StageMaker.PAR_CAP);
        }
    }

    @Test
    void boardsGrowAndGainWalls() {
        assertThat(FIRST.subList(0, 14)).noneMatch(stage -> stage.board().grid().hasWalls());
        assertThat(FIRST.subList(14, FIRST.size()))
                .allMatch(stage -> stage.board().grid().hasWalls());
        assertThat(FIRST.get(0).board().grid().cells()).isEqualTo(9);
        assertThat(FIRST.get(199).board().grid().cells()).isGreaterThanOrEqualTo(30);
    }

    @Test
    void aSearchFromBothEndsConfirmsTheSmallPars() {
        for (Stage stage : FIRST.subList(0, 30)) {
            assertThat(Exhaustive.distance(stage.board(), stage.par()))
                    .as("stage %d", stage.number())
                    .isEqualTo(stage.par());
        }
    }

    /** The maker proves a par move by move. One search of the finished board checks that the steps add up. */
    @Test
    void noStageHasAShorterSolution() {
        for (Stage stage : FIRST) {
            BoundedSearch search = new BoundedSearch(stage.board().grid(), 50_000_000, () -> false);
            assertThat(search.within(stage.board(), stage.par() - 2))
                    .as("stage %d", stage.number())
                    .isEqualTo(BoundedSearch.Result.REFUTED);
        }
    }

    @Test
    void laterStagesCannotBeSolvedByOnlyBringingTilesNearer() {
        assertThat(FIRST.subList(14, FIRST.size()))
                .allMatch(stage -> new BoundedSearch(stage.board().grid(), 0, () -> false).distanceSum(stage.board())
                        < stage.par());
    }

    private static String line(Stage stage) {
        return stage.board() + " " + stage.solution();
    }
}
