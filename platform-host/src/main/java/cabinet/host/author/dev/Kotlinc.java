package cabinet.host.author.dev;

import static cabinet.runtime.text.Messages.message;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compiles Kotlin inside this JVM, with the compiler of the project's own Kotlin version, which stays warm between saves. */
final class Kotlinc implements Closeable {
    private static final Pattern LIBRARY = Pattern.compile("kotlin-stdlib-(\\d.*)\\.jar");
    private static final Pattern ERROR = Pattern.compile("(.+\\.kt):(\\d+):\\d+: error: (.*)");
    private static final List<String> OPTIONS =
            List.of("-no-stdlib", "-no-reflect", "-nowarn", "-java-parameters", "-jvm-target", "17");

    private final Project project;
    private @Nullable URLClassLoader compiler;
    private String version = "";

    Kotlinc(Project project) {
        this.project = project;
    }

    /** @param sources may include Java files, which are read but not compiled */
    void compile(BuildTool tool, Collection<Path> sources, List<Path> classPath, Path output)
            throws Problem, IOException {
        List<String> arguments = new ArrayList<>(OPTIONS);
        arguments.addAll(List.of(
                "-d",
                output.toString(),
                "-classpath",
                classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator))));
        sources.forEach(source -> arguments.add(source.toString()));
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        Object status;
        try {
            Class<?> type = load(tool, versionIn(classPath)).loadClass("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler");
            status = type.getMethod("exec", PrintStream.class, String[].class)
                    .invoke(
                            type.getConstructor().newInstance(),
                            new PrintStream(messages, true, UTF_8),
                            arguments.toArray(String[]::new));
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new Problem(
                    message("dev.kotlin_failed", version),
                    List.of(Throwables.getRootCause(e).toString()));
        }
        if (!status.toString().equals("OK")) {
            throw new Problem(
                    message("dev.does_not_compile"),
                    messages.toString(UTF_8)
                            .lines()
                            .filter(line -> !line.matches("[\\s^]*"))
                            .map(this::explain)
                            .toList());
        }
    }

    private static String versionIn(List<Path> classPath) throws Problem {
        return classPath.stream()
                .map(jar -> LIBRARY.matcher(String.valueOf(jar.getFileName())))
                .filter(Matcher::matches)
                .findFirst()
                .orElseThrow(() -> new Problem(message("dev.no_kotlin_library"), List.of()))
                .group(1);
    }

    private ClassLoader load(BuildTool tool, String wanted) throws Problem, IOException {
        if (compiler == null || !version.equals(wanted)) {
            List<URL> jars = new ArrayList<>();
            for (Path jar : tool.fetch("org.jetbrains.kotlin", "kotlin-compiler-embeddable", wanted)) {
                jars.add(jar.toUri().toURL());
            }
            close();
            // Keeps what the compiler has read of the JDK and the libraries for the next save.
            System.setProperty("kotlin.environment.keepalive", "true");
            System.setProperty("kotlin.colors.enabled", "false");
            compiler = new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
            version = wanted;
        }
        return compiler;
    }

    /** Gives an error the form that {@link Javac} gives it. The compiler names files from the working folder. */
    private String explain(String line) {
        Matcher error = ERROR.matcher(line);
        return error.matches()
                ? project.root().relativize(Path.of(error.group(1)).toAbsolutePath()) + ":" + error.group(2) + ": "
                        + error.group(3)
                : "    " + line.strip();
    }

    @Override
    public void close() throws IOException {
        if (compiler != null) {
            compiler.close();
        }
    }
}
