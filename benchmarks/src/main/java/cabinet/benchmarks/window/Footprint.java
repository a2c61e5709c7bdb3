package cabinet.benchmarks.window;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The memory of some processes in MB of a million bytes, from Linux's /proc.
 *
 * @param each the proportional set size (PSS) of each
 * @param alone their sum if no other program shared their libraries: each mapped file counts once, in full
 */
public record Footprint(List<Double> each, double alone) {
    public static Footprint of(List<ProcessHandle> processes) throws IOException {
        List<Double> each = new ArrayList<>();
        Map<String, Double> files = new HashMap<>();
        double anonymous = 0;
        for (ProcessHandle process : processes) {
            double proportional = 0;
            double resident = 0;
            String part = "";
            for (String line : Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "smaps"))) {
                String[] words = line.split(" +", -1);
                if (!words[0].endsWith(":")) {
                    part = String.join(" ", words[2], words[3], words[4]);
                } else if (words[0].equals("Pss:")) {
                    proportional += megabytes(words[1]);
                } else if (words[0].equals("Rss:")) {
                    resident = megabytes(words[1]);
                } else if (words[0].equals("Anonymous:")) {
                    anonymous += megabytes(words[1]);
                    files.merge(part, resident - megabytes(words[1]), Math::max);
                }
            }
            each.add(proportional);
        }
        return new Footprint(
                each,
                anonymous + files.values().stream().mapToDouble(size -> size).sum());
    }

    private static double megabytes(String kibibytes) {
        return Long.parseLong(kibibytes) * 1024 / 1e6;
    }

    double total() {
        return each.stream().mapToDouble(size -> size).sum();
    }
}
