package cabinet.host.author.dev;

import static cabinet.runtime.text.Messages.message;
import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.runtime.assets.TextFile;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.pf4j.processor.ExtensionAnnotationProcessor;

/** Compiles a project inside this JVM, where the compiler stays warm from one save to the next. */
final class Javac implements AutoCloseable {
    private static final List<String> OPTIONS = List.of("-g", "-parameters", "-nowarn", "-implicit:none");

    private final Project project;
    private final JavaCompiler compiler;
    private final StandardJavaFileManager files;

    Javac(Project project) throws IOException {
        this.project = project;
        compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new IOException(message("dev.no_compiler", System.getProperty("java.home")));
        }
        files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
    }

    /** Writes the classes, and the index of extensions, into a folder. */
    void compile(Collection<Path> sources, List<Path> classPath, Path output) throws Problem, IOException {
        List<JavaFileObject> units = new ArrayList<>();
        for (Path source : sources) {
            units.add(unit(source));
        }
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output));
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        JavaCompiler.CompilationTask task = compiler.getTask(new StringWriter(), files, messages, OPTIONS, null, units);
        task.setProcessors(List.of(new ExtensionAnnotationProcessor()));
        if (!task.call()) {
            List<String> lines = new ArrayList<>();
            for (Diagnostic<? extends JavaFileObject> message : messages.getDiagnostics()) {
                if (message.getKind() == Diagnostic.Kind.ERROR) {
                    lines.addAll(explain(message));
                }
            }
            throw new Problem(message("dev.does_not_compile"), lines);
        }
    }

    private JavaFileObject unit(Path source) throws Problem {
        String name = project.root().relativize(source).toString();
        String text;
        try {
            text = TextFile.decode(Files.readAllBytes(source));
        } catch (IOException e) {
            throw new Problem(message("dev.bad_source"), List.of(name + ": " + e.getMessage()));
        }
        return new SimpleJavaFileObject(source.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public String getName() {
                return name;
            }

            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
    }

    /** In the form FILE:LINE, which terminals and editors make into a link; then the line itself. */
    private static List<String> explain(Diagnostic<? extends JavaFileObject> error) throws IOException {
        String message = error.getMessage(Locale.ROOT)
                .strip()
                .replaceAll("\\s*\\n\\s*", "; ")
                .replaceAll(" +", " ");
        JavaFileObject source = error.getSource();
        if (source == null || error.getLineNumber() < 1) {
            return List.of(message);
        }
        String code = source.getCharContent(true)
                .toString()
                .lines()
                .skip(error.getLineNumber() - 1)
                .findFirst()
                .orElse("");
        return List.of(source.getName() + ":" + error.getLineNumber() + ": " + message, "    " + code.strip());
    }

    @Override
    public void close() throws IOException {
        files.close();
    }
}
