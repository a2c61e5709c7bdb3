package cabinet.benchmarks.slidepuzzle;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.Locale;

/** Measures both the time that passes and the processor time of the whole JVM, which a busy machine disturbs less. */
final class Stopwatch {
    private final long startNanos = System.nanoTime();
    private final long startCpuNanos = cpuNanos();

    /** A measurement, in seconds. */
    record Lap(double wall, double cpu) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%.3f s (%.2f s of CPU)", wall, cpu);
        }
    }

    static Lap time(Runnable work) {
        Stopwatch watch = new Stopwatch();
        work.run();
        return watch.lap();
    }

    Lap lap() {
        return new Lap((System.nanoTime() - startNanos) / 1e9, (cpuNanos() - startCpuNanos) / 1e9);
    }

    private static long cpuNanos() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime();
    }
}
