package cabinet.runtime.process;

import cabinet.runtime.child.ChildMain;
import cabinet.runtime.child.PoolThreads;
import cabinet.runtime.failure.GameFailure;
import cabinet.runtime.failure.Reason.Kind;
import cabinet.runtime.protocol.ChildFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A child JVM as the system sees it: starting it, ending it, and telling why it ended by itself. */
final class ChildProcess {
    /** What a shell reports for a process that signal 9 ended. */
    private static final int KILLED = 128 + 9;

    private final Process process;
    private final ChildOutput output;
    private final int heapMegabytes;

    ChildProcess(ChildOptions options, ChildFolder folder, boolean warmUp) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+IgnoreUnrecognizedVMOptions",
                // A small young generation keeps both the pauses and the footprint small.
                "-XX:+UseSerialGC",
                "-Xms16m",
                "-Xmn6m",
                "-XX:MaxTenuringThreshold=1",
                "-Xmx" + options.heapMegabytes() + "m",
                "-XX:+ExitOnOutOfMemoryError",
                // Lets the watchdog take a stack trace from within any loop.
                "-XX:+UseCountedLoopSafepoints",
                "-XX:LoopStripMiningIter=1000",
                "-XX:-UsePerfData",
                "-XX:-OmitStackTraceInFastThrow",
                "-XX:+SuppressFatalErrorMessage",
                // A child has the host's class path, and with it a binding that would log to standard error.
                "-Dslf4j.provider=org.slf4j.helpers.NOP_FallbackServiceProvider",
                "-Dslf4j.internal.verbosity=WARN",
                "-Djava.util.concurrent.ForkJoinPool.common.threadFactory=" + PoolThreads.class.getName(),
                "-Djava.awt.headless=true",
                "-Dfile.encoding=UTF-8",
                // For the fonts of a game that has its own, or measures text.
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-Dorg.lwjgl.util.NoHashChecks=true"));
        command.addAll(options.jvmArguments());
        command.addAll(List.of(
                "-cp",
                System.getProperty("java.class.path"),
                ChildMain.class.getName(),
                Boolean.toString(warmUp),
                Boolean.toString(options.underDebugger())));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put(ChildFolder.VARIABLE, folder.path().toString());
        builder.environment().put(ChildMain.NATIVES_VARIABLE, System.getProperty(ChildMain.NATIVES_PROPERTY, ""));
        process = builder.start();
        output = new ChildOutput(process.getInputStream(), options.output());
        heapMegabytes = options.heapMegabytes();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    void kill() {
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            // Through the handle, which leaves the pipe open for the last of the output.
            process.toHandle().destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
    }

    boolean isGone() {
        return !process.isAlive() && output.isDrained();
    }

    /** Ends it, and waits a moment for it to go and for the last of what it printed. */
    void killAndAwait() {
        kill();
        try {
            process.waitFor(1, TimeUnit.SECONDS);
            output.lastWords();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Why the child stopped talking. */
    GameFailure postMortem() {
        try {
            if (!process.waitFor(2, TimeUnit.SECONDS)) {
                return new GameFailure(Kind.DISCONNECTED);
            }
            String lastWords = output.lastWords();
            if (lastWords.contains("OutOfMemoryError")) {
                return new GameFailure(Kind.OUT_OF_MEMORY.with(heapMegabytes), lastWords);
            }
            return new GameFailure(
                    process.exitValue() == KILLED ? Kind.KILLED.with() : Kind.PROCESS_ENDED.with(process.exitValue()),
                    lastWords);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return new GameFailure(Kind.STOPPED);
        }
    }
}
