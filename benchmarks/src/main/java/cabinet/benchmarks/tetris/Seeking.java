package cabinet.benchmarks.tetris;

import cabinet.api.Dice;
import cabinet.runtime.journal.Replay;
import cabinet.runtime.process.ChildOptions;
import cabinet.runtime.process.Runners;
import cabinet.runtime.protocol.Command;
import cabinet.runtime.protocol.Frame;
import cabinet.runtime.protocol.Runner;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * Times seeks in an hour of Tetris as the viewer makes them: by the wall clock, from the request to a child JVM that has
 * loaded the plugin's jar until the picture is back. The longest seek is a short step back from the end.
 */
public final class Seeking {
    private static final int WARM_UP_ROUNDS = 30;
    private static final int ROUNDS = 25;

    private Seeking() {}

    public static void main(String[] arguments) throws IOException {
        Replay hour = RecordedHour.get(new Runs());
        Path jar = takeOffTheClassPath("tetris.jar");
        ChildOptions options = new ChildOptions(ChildOptions.DEFAULT_HEAP_MEGABYTES, List.of(), System.err::println);
        try (Runners runners = Runners.inChildren(() -> options);
                Runner runner = runners.take()) {
            runner.send(new Command.Open(jar, Runs.CACHE, hour.journal(), false), new Command.Draw(1));
            long end = RecordedHour.TICKS;
            System.out.printf(Locale.ROOT, "first seek to the end, cold: %.0f ms%n", millisToSeek(runner, end));
            double[] longest = new double[ROUNDS];
            for (int round = 0; round < WARM_UP_ROUNDS; round++) {
                millisToSeek(runner, --end);
            }
            long usedBefore = childProcessorMillis();
            for (int round = 0; round < ROUNDS; round++) {
                longest[round] = millisToSeek(runner, --end);
            }
            long used = childProcessorMillis() - usedBefore;
            double[] random = new double[ROUNDS];
            Dice dice = new Dice(1);
            Arrays.setAll(random, round -> millisToSeek(runner, dice.below((int) RecordedHour.TICKS)));
            print("to a random moment", random);
            print("back from the end", longest);
            System.out.printf(
                    Locale.ROOT, "back from the end, the child's processor time: %d ms each%n", used / ROUNDS);
        }
    }

    /** Tells a slow seek from a busy machine. */
    private static long childProcessorMillis() {
        return ProcessHandle.current()
                .children()
                .flatMap(child -> child.info().totalCpuDuration().stream())
                .mapToLong(Duration::toMillis)
                .sum();
    }

    /** A child inherits the class path, and a player's child has no game on it. Returns the jar. */
    private static Path takeOffTheClassPath(String name) {
        List<String> entries = List.of(System.getProperty("java.class.path").split(File.pathSeparator));
        String jar = entries.stream()
                .filter(entry -> Path.of(entry).getFileName().toString().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(name + " is not on the class path"));
        System.setProperty(
                "java.class.path",
                entries.stream().filter(entry -> !entry.equals(jar)).collect(Collectors.joining(File.pathSeparator)));
        return Path.of(jar);
    }

    private static double millisToSeek(Runner runner, long tick) {
        long started = System.nanoTime();
        Frame frame = runner.send(new Command.Seek(tick), new Command.Draw(1));
        double millis = (System.nanoTime() - started) / 1e6;
        if (frame.ticks() != tick || frame.divergedAt() >= 0) {
            throw new IllegalStateException("The replay differs from the recording");
        }
        return millis;
    }

    private static void print(String what, double[] millis) {
        Arrays.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "%s, warm: median %.0f ms, slowest of %d %.0f ms (target: 150 ms or less)%n",
                what,
                millis[ROUNDS / 2],
                ROUNDS,
                millis[ROUNDS - 1]);
    }
}
