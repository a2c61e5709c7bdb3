package cabinet.benchmarks.drawing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts the programs of {@code benchmarks/libgdx}. They need a display. */
public final class LibGdx {
    private LibGdx() {}

    /** Returns a command that opens an empty window, prints {@code first frame} once it is shown, and exits. */
    public static List<String> emptyWindow() {
        return command("EmptyWindow");
    }

    static List<String> command(String program, String... arguments) {
        Path jar = Path.of(System.getProperty("cabinet.checkout", "."), "benchmarks/libgdx/target/libgdx-peer.jar");
        if (!Files.exists(jar)) {
            throw new IllegalStateException(jar + " is missing; benchmarks/run builds it");
        }
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        if (System.getProperty("os.name").startsWith("Mac")) {
            command.add("-XstartOnFirstThread");
        }
        command.addAll(List.of("-cp", jar.toString(), "cabinet.benchmarks.libgdx." + program));
        command.addAll(List.of(arguments));
        return command;
    }
}
