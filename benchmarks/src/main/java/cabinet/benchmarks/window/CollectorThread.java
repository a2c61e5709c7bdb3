package cabinet.benchmarks.window;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Watches the thread that does a JVM's serial collections. Its CPU time between two looks bounds what a pause between
 * them would last with a core to itself, whatever else the computer is doing. Linux only.
 */
final class CollectorThread {
    private final Path statistics;
    private long lastNanos;
    private long mostNanos;

    CollectorThread(ProcessHandle jvm) throws IOException {
        statistics = find(jvm).resolve("schedstat");
        lastNanos = cpuNanos();
    }

    private static Path find(ProcessHandle jvm) throws IOException {
        try (Stream<Path> threads = Files.list(Path.of("/proc", Long.toString(jvm.pid()), "task"))) {
            for (Path thread : threads.toList()) {
                if (Files.readString(thread.resolve("comm")).strip().equals("VM Thread")) {
                    return thread;
                }
            }
        }
        throw new IOException("Process " + jvm.pid() + " has no VM thread");
    }

    private long cpuNanos() throws IOException {
        return Long.parseLong(Files.readString(statistics).split(" ")[0]);
    }

    void look() throws IOException {
        long now = cpuNanos();
        mostNanos = Math.max(mostNanos, now - lastNanos);
        lastNanos = now;
    }

    double mostMillis() {
        return mostNanos / 1e6;
    }
}
