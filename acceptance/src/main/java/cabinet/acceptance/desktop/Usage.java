package cabinet.acceptance.desktop;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/** What a process and its descendants hold together, from Linux's /proc. Memory is the proportional set size. */
public record Usage(int processes, long memoryKilobytes, long threads, long descriptors, Duration cpu) {
    private static final Usage NOTHING = new Usage(0, 0, 0, 0, Duration.ZERO);

    public static Usage ofTree(ProcessHandle root) {
        return Stream.concat(Stream.of(root), root.descendants()).map(Usage::of).reduce(NOTHING, Usage::plus);
    }

    /** A process that ends meanwhile holds nothing. */
    public static Usage of(ProcessHandle process) {
        Path folder = Path.of("/proc", Long.toString(process.pid()));
        try {
            long memory = Files.readAllLines(folder.resolve("smaps_rollup")).stream()
                    .filter(line -> line.startsWith("Pss:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
            Duration cpu = process.info().totalCpuDuration().orElse(Duration.ZERO);
            return new Usage(1, memory, entries(folder.resolve("task")), entries(folder.resolve("fd")), cpu);
        } catch (IOException | UncheckedIOException e) {
            return NOTHING;
        }
    }

    private static long entries(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.count();
        }
    }

    private Usage plus(Usage other) {
        return new Usage(
                processes + other.processes,
                memoryKilobytes + other.memoryKilobytes,
                threads + other.threads,
                descriptors + other.descriptors,
                cpu.plus(other.cpu));
    }
}
