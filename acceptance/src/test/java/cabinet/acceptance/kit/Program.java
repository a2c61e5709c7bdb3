package cabinet.acceptance.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What another program came to. */
record Program(int status, String output) {
    static final boolean WINDOWS = File.separatorChar == '\\';
    static final Path CHECKOUT = Path.of(System.getProperty("cabinet.checkout"));

    /** Its standard error is part of the output. */
    static Program run(ProcessBuilder command, String input) throws IOException, InterruptedException {
        Process process = command.redirectErrorStream(true).start();
        try {
            try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(UTF_8));
            }
            var unused = process.onExit()
                    .orTimeout(5, TimeUnit.MINUTES)
                    .whenComplete((ended, late) -> process.toHandle().destroyForcibly());
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Program(process.waitFor(), output);
        } finally {
            process.destroyForcibly();
        }
    }

    /** The JDK of the tests, and the newest installed beside it if that is another release. */
    static List<Path> jdks() throws IOException {
        Path own = Path.of(System.getProperty("java.home"));
        try (Stream<Path> beside = Files.list(own.getParent())) {
            Path newest = beside.max(Comparator.comparingInt(Program::release)).orElse(own);
            return release(newest) > release(own) ? List.of(own, newest) : List.of(own);
        }
    }

    private static int release(Path jdk) {
        try {
            Matcher version =
                    Pattern.compile("JAVA_VERSION=\"(\\d+)").matcher(Files.readString(jdk.resolve("release")));
            return version.find() && Files.exists(jdk.resolve(WINDOWS ? "bin/javac.exe" : "bin/javac"))
                    ? Integer.parseInt(version.group(1))
                    : 0;
        } catch (IOException noJdk) {
            return 0;
        }
    }
}
