package cabinet.benchmarks.window;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads the CPU time of some long-lived threads from Linux's /proc. Unlike the clock, it leaves out waiting for a core. */
final class ThreadWatch {
    private final List<Path> threads = new ArrayList<>();
    private long lastNanos;

    /** @param names a regular expression */
    ThreadWatch(List<ProcessHandle> processes, String names) throws IOException {
        for (ProcessHandle process : processes) {
            try (Stream<Path> all = Files.list(Path.of("/proc", Long.toString(process.pid()), "task"))) {
                for (Path thread : all.toList()) {
                    if (nameOf(thread).matches(names)) {
                        threads.add(thread);
                    }
                }
            }
        }
        lastNanos = cpuNanos();
    }

    private static String nameOf(Path thread) throws IOException {
        try {
            return Files.readString(thread.resolve("comm")).strip();
        } catch (NoSuchFileException ended) {
            return "";
        }
    }

    int count() {
        return threads.size();
    }

    /** Returns what they have used together since the last call, or since the watch was made. */
    double lapMillis() throws IOException {
        long before = lastNanos;
        lastNanos = cpuNanos();
        return (lastNanos - before) / 1e6;
    }

    private long cpuNanos() throws IOException {
        long sum = 0;
        for (Path thread : threads) {
            sum += Long.parseLong(Files.readString(thread.resolve("schedstat")).split(" ")[0]);
        }
        return sum;
    }
}
