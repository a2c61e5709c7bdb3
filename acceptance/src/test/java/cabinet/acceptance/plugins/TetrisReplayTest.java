package cabinet.acceptance.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.acceptance.jars.Shell;
import cabinet.runtime.catalog.RunPlan;
import cabinet.runtime.journal.Cursor;
import cabinet.runtime.journal.Entry;
import cabinet.runtime.journal.Journal;
import cabinet.runtime.journal.JournalFile;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.journal.State;
import cabinet.runtime.process.Runners;
import cabinet.runtime.protocol.Command;
import cabinet.runtime.protocol.Frame;
import cabinet.runtime.protocol.Runner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Replays of the real Tetris jar come out the same however they are watched. */
class TetrisReplayTest {
    private static final List<String> MOVES = List.of("left", "right", "rotate_cw", "rotate_ccw", "soft_drop", "hold");

    private Shell shell;
    private Path jar;
    private Path file;

    @BeforeEach
    void useTheBundledJar(@TempDir Path home) {
        shell = Shell.withBundledGames(home);
        jar = shell.plugins().resolve("tetris.jar");
        file = home.resolve("run.cabinet");
    }

    /** Three pieces a second, with four keys each, held for uneven times. */
    private static String tenMinutesOfFastPlay() {
        Random random = new Random(1);
        StringBuilder script = new StringBuilder();
        for (int piece = 1; piece <= 1800; piece++) {
            for (int key = 0; key < 4; key++) {
                String action = key < 3 ? MOVES.get(random.nextInt(MOVES.size())) : "hard_drop";
                int held = 20 + random.nextInt(50);
                script.append("press %1$s\nwait %2$dms\nrelease %1$s\nwait %3$dms\n"
                        .formatted(action, held, 70 - held + random.nextInt(32)));
            }
            script.append(piece % 6 == 0 ? "tap clear_board\n" : "");
        }
        return script.toString();
    }

    @Test
    void tenMinutesAreUnderFortyKilobytesAndEndTheSameAfterAnySeeksAndSpeeds() throws Exception {
        String line = "--in-process run tetris --mode practice --set das=30 --set arr=0 --script - --record";
        Shell.Result played = shell.feed(
                tenMinutesOfFastPlay(),
                Stream.concat(Stream.of(line.split(" ")), Stream.of(file)).toArray());
        Replay replay = JournalFile.readSealed(Files.readAllBytes(file));
        assertThat(replay.header().millis(replay.seal().ticks())).isGreaterThanOrEqualTo(600_000);
        assertThat(played.json().at("/facts/pieces").asInt()).isGreaterThan(1700);
        assertThat(Files.size(file)).isLessThan(40_000);

        assertThat(watch(replay.journal(), new Random(2))).isEqualTo(replay.seal());
        assertThat(watch(replay.journal(), new Random(3))).isEqualTo(replay.seal());
        Files.writeString(shell.home().resolve("settings.toml"), "[games.tetris.options]\ndas = 900\narr = 400\n");
        assertThat(shell.run("--in-process", "verify", file)).isEqualTo(new Shell.Result(0, played.out(), ""));
    }

    /** A real clock decides in which ticks the answers arrive, so the pause between ticks is the bot's thinking time. */
    @ParameterizedTest
    @ValueSource(ints = {1, 40})
    void aBotsGameReplaysTheSameHoweverLongItHadToThink(int ticksPerMillisecond) throws InterruptedException {
        try (Runner runner = Runners.inProcess().take()) {
            RunPlan plan = new RunPlan(runner.describe(jar).games().get(0), "marathon", null);
            plan.set("autoplay", "true");
            Journal journal = new Journal(plan.header(5, "", 0, Map.of()));
            Frame frame = runner.send(new Command.Open(jar, shell.home(), journal, false), Command.Simple.REPORT);
            for (journal.apply(frame.change()); !frame.finished() && pieces(frame) < 4; journal.apply(frame.change())) {
                Thread.sleep(1);
                frame = runner.send(new Command.Play(ticksPerMillisecond, List.of()), Command.Simple.REPORT);
            }
            List<Entry.Kind> kinds = new ArrayList<>();
            for (Cursor cursor = journal.cursor(); cursor.hasEntry(); ) {
                kinds.add(cursor.take().kind());
            }
            assertThat(kinds).contains(Entry.Kind.ANSWER);
            assertThat(watch(journal, new Random(4))).isEqualTo(frame.state());
        }
    }

    private static long pieces(Frame frame) {
        return frame.state().facts().stream()
                .filter(fact -> fact.id().equals("pieces"))
                .mapToLong(fact -> (Long) fact.value())
                .sum();
    }

    /** Jumps about, plays some frames at a random speed after each jump, and then goes to the end. */
    private State watch(Journal journal, Random random) {
        try (Runner runner = Runners.inProcess().take()) {
            runner.send(new Command.Open(jar, shell.home(), journal, false));
            for (int jump = 0; jump < 10; jump++) {
                long tick = random.nextLong(journal.ticks());
                int ticksPerFrame = random.nextInt(33);
                runner.send(new Command.Seek(tick));
                for (int frame = 1; frame <= 20; frame++) {
                    runner.send(
                            new Command.Seek(tick + (long) frame * ticksPerFrame, true, Long.MAX_VALUE),
                            new Command.Draw(random.nextDouble()));
                }
            }
            Frame last = runner.send(new Command.Seek(journal.ticks()), Command.Simple.REPORT);
            assertThat(last.divergedAt()).isEqualTo(-1);
            return last.state();
        }
    }
}
