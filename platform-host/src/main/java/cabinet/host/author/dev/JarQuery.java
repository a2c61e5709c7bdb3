package cabinet.host.author.dev;

import static cabinet.runtime.text.Messages.message;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a build tool in a project's folder, for a class path that the tool writes to {@link #answer}. */
record JarQuery(Path root, Path scratch, Consumer<String> log) {
    static final boolean WINDOWS = File.separatorChar == '\\';
    private static final int MOST_LINES = 8;

    Path answer() {
        return scratch.resolve("jars.txt");
    }

    /** The project's own wrapper script if it has one, and otherwise the command on the PATH. */
    String program(String wrapper, String command) {
        return Files.exists(root.resolve(wrapper)) ? root.resolve(wrapper).toString() : command;
    }

    /** @param artifact what is asked for, or null for the project's libraries */
    List<Path> ask(String tool, @Nullable String artifact, List<String> command) throws Problem, IOException {
        log.accept(
                artifact == null
                        ? message("dev.asking_for_libraries", tool)
                        : message("dev.asking_for_jar", tool, artifact));
        Path output = scratch.resolve("tool.log");
        Files.deleteIfExists(answer());
        Process process;
        try {
            process = new ProcessBuilder(command)
                    .directory(root.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile())
                    .start();
        } catch (IOException e) {
            throw new Problem(message("dev.no_tool", tool), List.of(String.valueOf(e.getMessage())));
        }
        process.getOutputStream().close();
        try {
            if (process.waitFor() != 0) {
                throw new Problem(
                        message("dev.no_libraries", tool),
                        new String(Files.readAllBytes(output), UTF_8)
                                .lines()
                                .filter(line -> !line.isBlank())
                                .limit(MOST_LINES)
                                .toList());
            }
        } catch (InterruptedException closing) {
            process.destroy();
            throw new InterruptedIOException();
        }
        return Stream.of(Files.readString(answer()).strip().split(File.pathSeparator))
                .filter(name -> name.endsWith(".jar"))
                .map(Path::of)
                .toList();
    }
}
