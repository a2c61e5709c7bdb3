package cabinet.runtime.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.runtime.journal.Entry;
import cabinet.runtime.journal.ReplayException;
import cabinet.runtime.journal.State;
import cabinet.runtime.run.Tally.Move;
import cabinet.runtime.text.LineReader;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class AskedWorkTest extends RunFixture {
    private static void tickUntilHeard(Run run) throws InterruptedException {
        while (fact(run, "heard").equals("")) {
            Thread.sleep(1);
            idle(run, 1);
        }
    }

    @Test
    void withNoWindowTheAnswerComesInTheNextTick() {
        Run run = start(true);
        tap(run, Move.ASK);
        assertThat(fact(run, "heard")).isEqualTo("");
        idle(run, 5);
        assertThat(fact(run, "heard")).isEqualTo("42@1 ");
    }

    @Test
    void askingInEveryTickTakesAFewThreadsAndTheLastQuestionIsAnswered() throws Exception {
        CountDownLatch mayAnswer = new CountDownLatch(1);
        AtomicInteger begun = new AtomicInteger();
        Tally.work = workshop -> {
            begun.incrementAndGet();
            mayAnswer.await();
            return "42";
        };
        Run run = start(false);
        for (int i = 0; i < 300; i++) {
            tap(run, Move.ASK);
        }
        mayAnswer.countDown();
        tickUntilHeard(run);
        assertThat(begun.get()).isBetween(2, 5);
    }

    @Test
    void playGoesOnDuringTheWorkAndAReplayNeitherRepeatsNorMovesIt() throws Exception {
        CountDownLatch mayAnswer = new CountDownLatch(1);
        Tally.work = workshop -> {
            mayAnswer.await();
            return "slow";
        };
        Run run = start(false);
        tap(run, Move.ASK);
        idle(run, 500);
        mayAnswer.countDown();
        tickUntilHeard(run);
        assertThat(fact(run, "heard")).isEqualTo("slow@" + (run.ticks() - 1) + " ");

        AtomicInteger repeats = new AtomicInteger();
        Tally.work = workshop -> "quick" + repeats.incrementAndGet();
        assertReplays(run);
        assertThat(repeats).hasValue(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cancel", "ask again", "undo", "close"})
    void workIsToldWhenItIsNoLongerWantedAndItsAnswerNeverComes(String cause) throws InterruptedException {
        CompletableFuture<Thread> stopped = new CompletableFuture<>();
        Tally.work = workshop -> {
            while (!workshop.cancelled()) {
                Thread.sleep(1);
            }
            stopped.complete(Thread.currentThread());
            return "stale";
        };
        Run run = start(false);
        tap(run, Move.STEP);
        tap(run, Move.ASK);
        Tally.work = workshop -> "fresh";
        switch (cause) {
            case "cancel" -> tap(run, Move.CANCEL);
            case "ask again" -> tap(run, Move.ASK);
            case "undo" -> run.undo();
            default -> run.close();
        }
        stopped.join().join();
        idle(run, 5);
        assertThat(fact(run, "heard").toString()).doesNotContain("stale");
    }

    @Test
    void aQuestionThatWasOpenWhenTheRunStoppedIsAnsweredAfterResuming() throws Exception {
        Run run = start(true);
        tap(run, Move.ASK);
        Run resumed = viewerOf(run);
        resumed.seek(Long.MAX_VALUE);
        tickUntilHeard(resumed);
        assertThat(fact(resumed, "heard").toString()).startsWith("42@");
        assertReplays(resumed);
    }

    @Test
    void anAnswerAfterTheFinishIsShownButNotRecorded() throws ReplayException {
        Run run = start(true);
        run.play(1, List.of(Entry.press(0, Move.ASK.ordinal()), Entry.press(0, Move.WIN.ordinal())));
        State atFinish = run.state();
        idle(run, 5);
        assertThat(fact(run, "heard")).isEqualTo("42@1 ");
        assertThat(run.state()).isEqualTo(atFinish);
        assertReplays(run);
    }

    @Test
    void anAnswerPastTheLimitIsACrashThatNamesIt() {
        Tally.work = workshop -> "x".repeat(LineReader.LONGEST_LINE + 1);
        Run run = start(true);
        tap(run, Move.ASK);
        assertThatThrownBy(() -> idle(run, 1)).hasMessageContainingAll("background work", "limit of 1 MB");
    }
}
