package cabinet.host.session;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.runtime.journal.Entry;
import cabinet.runtime.protocol.Command;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TickClockTest {
    private static final long SECOND = 1_000_000_000;

    /** Plays ten seconds of the same taps at a frame rate, and returns the tick that each landed in, then the last tick. */
    private static List<Long> ticksOfReleases(int tickRate, double hertz) {
        TickClock clock = new TickClock(tickRate, 0);
        InputQueue queue = new InputQueue();
        List<Long> ticks = new ArrayList<>();
        long tick = 0;
        long nextEvent = 100_000_123;
        for (int frame = 1; frame < 10 * hertz + 1; frame++) {
            long now = Math.min(10 * SECOND + 1_000, (long) (frame * SECOND / hertz) + 1_000);
            for (; nextEvent <= now; nextEvent += 370_000_000) {
                queue.add(nextEvent, Entry.release(0, 0));
            }
            for (Command command : queue.take(clock, now)) {
                Command.Play play = (Command.Play) command;
                if (!play.input().isEmpty()) {
                    ticks.add(tick);
                }
                tick += play.ticks();
            }
        }
        ticks.add(tick);
        return ticks;
    }

    @ParameterizedTest
    @ValueSource(doubles = {30, 59.95, 144, 240})
    void theDisplayChangesNeitherSpeedNorWhereInputLands(double hertz) {
        for (int tickRate : new int[] {30, 60, 240}) {
            List<Long> ticks = ticksOfReleases(tickRate, hertz);
            assertThat(ticks).hasSize(28).last().isEqualTo(10L * tickRate + 1);
            for (int i = 0; i < 27; i++) {
                long happenedIn = (100_000_123 + i * 370_000_000L) * tickRate / SECOND;
                // If its own tick has already run, it gets the next.
                assertThat(ticks.get(i)).isBetween(happenedIn, happenedIn + 1);
            }
        }
    }

    @Test
    void aStallDoesNotFastForward() {
        TickClock clock = new TickClock(60, 0);
        clock.take(0, false);
        assertThat(clock.take(30 * SECOND, false)).isEqualTo(12);
    }

    @Test
    void aPauseTakesNoTime() {
        TickClock clock = new TickClock(60, 0);
        clock.take(0, false);
        clock.resume(5 * SECOND);
        assertThat(clock.take(5 * SECOND, false)).isZero();
    }

    @Test
    void aPressShowsInTheNextFrameButMashingGainsNoTime() {
        TickClock clock = new TickClock(30, 0);
        clock.take(0, false);
        assertThat(clock.take(1_000, true)).isEqualTo(1);
        long ticks = 2;
        for (long now = 2_000; now < SECOND; now += 1_000_000) {
            ticks += clock.take(now, true);
        }
        assertThat(ticks).isEqualTo(31);
    }
}
