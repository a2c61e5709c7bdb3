package cabinet.acceptance.desktop;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/** What a process holds, from Linux's /proc. Memory is the proportional set size. */
public record Usage(long memoryKilobytes, long threads, long descriptors, Duration cpu) {
    private static final Usage NOTHING = new Usage(0, 0, 0, Duration.ZERO);

    /** A process that ends meanwhile holds nothing. */
    public static Usage of(ProcessHandle process) {
        Path folder = Path.of("/proc", Long.toString(process.pid()));
        try {
            long memory = Files.readAllLines(folder.resolve("smaps_rollup")).stream()
                    .filter(line -> line.startsWith("Pss:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
            Duration cpu = process.info().totalCpuDuration().orElse(Duration.ZERO);
            return new Usage(memory, entries(folder.resolve("task")), entries(folder.resolve("fd")), cpu);
        } catch (IOException | UncheckedIOException e) {
            return NOTHING;
        }
    }

    private static long entries(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.count();
        }
    }
}
