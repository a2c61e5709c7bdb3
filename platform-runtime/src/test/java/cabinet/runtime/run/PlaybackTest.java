package cabinet.runtime.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.runtime.catalog.RunPlan;
import cabinet.runtime.failure.GameFailure;
import cabinet.runtime.journal.Entry;
import cabinet.runtime.journal.Header;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.journal.ReplayException;
import cabinet.runtime.run.Tally.Move;
import cabinet.runtime.text.LineReader;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlaybackTest extends RunFixture {
    /** Steps in ticks 100, 201 and 302, of 403. */
    private Run threeSteps(Run run) {
        for (int step = 0; step < 3; step++) {
            idle(run, 100);
            tap(run, Move.STEP);
        }
        idle(run, 100);
        return run;
    }

    @Test
    void aReplayKeepsTheHandlingThatItWasPlayedWith() throws ReplayException {
        RunPlan plan = plan();
        plan.set("bonus", "9");
        Run run = threeSteps(new Run(game, new Journal(plan.header(7, "", 0, Map.of())), true));
        assertThat(run.state().score())
                .isEqualTo(threeSteps(start(true)).state().score() + 27);
        assertReplays(run);
    }

    @Test
    void seekingIsSilentAndWatchingIsHeardButLeavesTheClipboardAlone() throws ReplayException {
        Run viewer = viewerOf(threeSteps(start(true)));
        viewer.seek(250);
        assertThat(viewer.takeCues()).isEmpty();
        viewer.seek(400, true, Long.MAX_VALUE);
        assertThat(viewer.takeCues()).singleElement().isInstanceOf(Cue.Play.class);
    }

    @Test
    void aSeekStopsWhenItsTimeIsUpAndGoesOnFromThere() throws ReplayException {
        Run run = threeSteps(start(true));
        Run viewer = viewerOf(run);
        int calls = 0;
        for (; viewer.ticks() < run.ticks(); calls++) {
            viewer.seek(run.ticks(), false, 0);
        }
        assertThat(calls).isGreaterThan(10);
        assertThat(viewer.state()).isEqualTo(run.state());
    }

    @Test
    void stepsGoFromUndoPointToUndoPointBothWays() throws ReplayException {
        Run viewer = viewerOf(threeSteps(start(true)));
        for (long tick : new long[] {101, 202, 303, 403}) {
            viewer.seekNextUndoPoint(Long.MAX_VALUE);
            assertThat(viewer.ticks()).isEqualTo(tick);
        }
        for (long tick : new long[] {303, 202, 101, 0}) {
            viewer.seek(viewer.previousStep());
            assertThat(viewer.ticks()).isEqualTo(tick);
        }
    }

    @Test
    void otherRulesAreNoticedWithinASecond() throws ReplayException {
        Run viewer = viewerOf(threeSteps(start(true)));
        Tally.drift = 1;
        viewer.seek(Long.MAX_VALUE);
        assertThat(viewer.divergedAt()).isEqualTo(120);
    }

    @Test
    void takingOverDropsTheRestAndMakesAReplayOfItsOwn() throws ReplayException {
        Run taken = viewerOf(threeSteps(start(true)));
        taken.seek(150);
        tap(taken, Move.WIN);
        assertThat(taken.journal().ticks()).isEqualTo(151);
        assertReplays(taken);
    }

    @Test
    void afterTheFinishNothingCountsOrIsRecorded() {
        Run run = start(true);
        tap(run, Move.WIN);
        int bytes = run.journal().bytes();
        tap(run, Move.STEP);
        idle(run, 200);
        assertThat(List.of(run.ticks(), run.journal().ticks(), run.state().score()))
                .containsExactly(1L, 1L, 0L);
        assertThat(run.journal().bytes()).isEqualTo(bytes);
    }

    @Test
    void aRunEndsAtTwentyFourHoursAndItsReplayStillOpens() throws ReplayException {
        Run run = start(true);
        idle(run, run.journal().mostTicks());
        assertThatThrownBy(() -> idle(run, 1)).hasMessageContaining("limit of 24 hours");
        assertThat(viewerOf(run).journal().ticks()).isEqualTo(24 * 60 * 60 * 60);
    }

    @Test
    void aRunEndsBeforeItsJournalOutgrowsAReplay() {
        Run run = start(true);
        List<Entry> paste = List.of(Entry.paste("x".repeat(LineReader.LONGEST_LINE)));
        assertThatThrownBy(() -> IntStream.range(0, 70).forEach(tick -> run.play(1, paste)))
                .hasMessageContaining("64 MB");
        assertThat(run.journal().bytes()).isBetween(50 << 20, Journal.MOST_BYTES);
        assertThatThrownBy(() -> Entry.paste(paste.get(0).text() + "x")).hasMessageContaining("limit of 1 MB");
    }

    @Test
    void aSetUpThatTheGameDoesNotHaveIsRefusedAndNoCrash() {
        Header good = plan().header(7, "", 0, Map.of());
        List<Map<String, String>> handling = List.of(Map.of("bonus", "10"));
        Header bad = new Header(
                "tally", 1, "", 0, "play", good.ranking(), 0, 7, 60, Map.of(), handling, Map.of(), good.actions());
        assertThatThrownBy(() -> new Run(game, new Journal(bad), true))
                .hasMessageContaining("from 0 to 9")
                .matches(failure -> ((GameFailure) failure).isRefusal());
    }
}
