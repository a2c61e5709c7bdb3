package cabinet.acceptance.jars;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.host.app.Main;
import cabinet.host.cli.Streams;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Gives Cabinet commands with one home and one plugin folder. */
public record Shell(Path home, Path plugins) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** What a command came to. */
    public record Result(int status, String out, String err) {
        /** Each line of standard output as JSON. */
        public List<JsonNode> lines() {
            return out.lines().map(Result::parse).toList();
        }

        /** The last line of standard output as JSON. */
        public JsonNode json() {
            List<String> lines = out.lines().toList();
            if (lines.isEmpty()) {
                throw new AssertionError("No output: " + this);
            }
            return parse(lines.get(lines.size() - 1));
        }

        /** All of standard output as JSON. */
        public JsonNode document() {
            return parse(out);
        }

        private static JsonNode parse(String line) {
            try {
                return JSON.readTree(line);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** With the folders {@code home} and {@code plugins} under a temporary one. */
    public static Shell in(Path folder) {
        return new Shell(folder.resolve("home"), folder.resolve("plugins"));
    }

    /** With the plugins that the build has made. */
    public static Shell withBundledGames(Path home) {
        return new Shell(home, checkout().resolve("plugins"));
    }

    private static Path checkout() {
        return Path.of(System.getProperty("cabinet.checkout"));
    }

    /** Runs a command with the host in this JVM, which saves starting one. Plugins still run in children. */
    public Result run(Object... arguments) {
        return feed("", arguments);
    }

    /** Like {@link #run}, with standard input. */
    public Result feed(String input, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Streams streams = new Streams(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
        int status = Main.run(streams, words(arguments).toArray(String[]::new));
        return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** The command as a process of its own, through the launcher script. */
    public ProcessBuilder process(Object... arguments) {
        List<String> command = new ArrayList<>(words(arguments));
        command.add(
                0,
                checkout()
                        .resolve(System.getProperty("os.name").startsWith("Windows") ? "cabinet.cmd" : "cabinet")
                        .toString());
        ProcessBuilder process = new ProcessBuilder(command);
        process.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return process;
    }

    private List<String> words(Object... arguments) {
        return Stream.concat(Stream.of("--home", home, "--plugins", plugins), Stream.of(arguments))
                .map(String::valueOf)
                .toList();
    }
}
