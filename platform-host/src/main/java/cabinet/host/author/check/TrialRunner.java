package cabinet.host.author.check;

import cabinet.host.plugins.InstalledGame;
import cabinet.runtime.journal.JournalFile;
import cabinet.runtime.remote.ChildOptions;
import cabinet.runtime.remote.Console;
import cabinet.runtime.remote.Runner;
import cabinet.runtime.remote.Runners;
import cabinet.runtime.remote.ToolCall;
import cabinet.runtime.run.GameFailure;
import cabinet.runtime.text.BadInputException;
import cabinet.runtime.text.PlainText;
import cabinet.runtime.trial.Manner;
import cabinet.runtime.trial.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Starts the JVMs in which one game is tried, and keeps the journals that they pass to each other. */
final class TrialRunner {
    /** For a JVM that plays once or twice, and so would end before the optimising compiler paid its way. */
    static final List<String> BRIEF = List.of("-XX:TieredStopAtLevel=1");

    /** Another language and time zone, and other identity hash codes. */
    static final List<String> ABROAD = List.of(
            "-Duser.language=tr",
            "-Duser.country=TR",
            "-Duser.timezone=Asia/Kathmandu",
            "-XX:+UnlockExperimentalVMOptions",
            "-XX:hashCode=3");

    private static final int LONGEST_PLAY_SECONDS = 120;
    private static final int MOST_LAUNCHES = 30;

    private final InstalledGame game;
    private final Path scratch;

    TrialRunner(InstalledGame game, Path scratch) {
        this.game = game;
        this.scratch = scratch;
    }

    /** Makes this the play that {@link Manner#LIVE} records and the other manners play back. */
    void load(Play play) throws IOException {
        Files.write(scratch.resolve("input"), JournalFile.unsealed(play.script().journal()));
    }

    Jvm launch(List<String> arguments) {
        return new Jvm(arguments);
    }

    /** Each launch picks at random the direction in which it iterates over Set.of, so it may take a few. */
    Jvm launchUnlike(String setOrder, List<String> arguments) {
        for (int launches = 1; ; launches++) {
            Jvm jvm = new Jvm(arguments);
            if (!jvm.setOrder().equals(setOrder) || launches == MOST_LAUNCHES) {
                return jvm;
            }
            jvm.close();
        }
    }

    /** One child. After a failure it answers every play with that failure. */
    final class Jvm implements AutoCloseable {
        private final Runner runner;
        private final List<String> probe;

        private Jvm(List<String> arguments) {
            runner = Runners.inChildren(
                            () -> new ChildOptions(ChildOptions.DEFAULT_HEAP_MEGABYTES, arguments, line -> {}))
                    .take();
            Trace answer = call(List.of());
            if (answer.failure() != null) {
                runner.close();
                throw answer.failure();
            }
            probe = answer.states();
        }

        String setOrder() {
            return probe.get(0);
        }

        boolean declaresSameAs(Jvm other) {
            return probe.get(1).equals(other.probe.get(1));
        }

        Trace play(Play play, Manner manner, boolean detailed) {
            return call(new Trial(
                            manner,
                            scratch.resolve("input"),
                            scratch.resolve("recorded"),
                            play.random() && !detailed,
                            detailed,
                            play.cosmetics())
                    .arguments());
        }

        private Trace call(List<String> arguments) {
            List<String> lines = new ArrayList<>();
            CompletableFuture<Boolean> overdue =
                    new CompletableFuture<Boolean>().completeOnTimeout(true, LONGEST_PLAY_SECONDS, TimeUnit.SECONDS);
            var unused = overdue.thenRun(runner::close);
            try {
                String id = game.info().id();
                runner.tool(
                        new ToolCall(game.jar(), scratch.resolve("cache"), id, Trial.TOOL, arguments),
                        new Lines(lines));
                return Trace.of(lines, null);
            } catch (GameFailure failure) {
                return Trace.of(
                        lines,
                        overdue.isDone()
                                ? new GameFailure(
                                        "did not get through one short run in " + LONGEST_PLAY_SECONDS + " seconds")
                                : failure);
            } finally {
                overdue.cancel(false);
            }
        }

        @Override
        public void close() {
            runner.close();
        }
    }

    private record Lines(List<String> lines) implements Console {
        @Override
        public void print(String text) {
            text.lines().map(PlainText::of).forEach(lines::add);
        }

        @Override
        public void warn(String line) {}

        @Override
        public void progress(double fraction) {}

        @Override
        public LineSource open(String file) {
            throw new BadInputException("A trial reads no input.");
        }
    }
}
