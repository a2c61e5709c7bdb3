package cabinet.acceptance.jars;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles source text in memory against the tests' class path. The same sources are compiled only once. */
final class Javac {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, UTF_8);
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-source", "17", "-target", "17");
    private static final Map<Map<String, String>, Map<String, byte[]>> COMPILED = new HashMap<>();

    private Javac() {}

    /** Takes sources by class name, and returns class files by their path in a jar. */
    static synchronized Map<String, byte[]> compile(Map<String, String> sources) {
        return COMPILED.computeIfAbsent(Map.copyOf(sources), Javac::run);
    }

    private static Map<String, byte[]> run(Map<String, String> sources) {
        Map<String, byte[]> classes = new TreeMap<>();
        StringWriter messages = new StringWriter();
        List<JavaFileObject> units = sources.entrySet().stream()
                .map(source -> unit(source.getKey(), source.getValue()))
                .toList();
        if (!COMPILER.getTask(messages, writingTo(classes), null, OPTIONS, null, units)
                .call()) {
            throw new AssertionError("The test's plugin does not compile:\n" + messages);
        }
        return classes;
    }

    private static JavaFileObject unit(String name, String text) {
        return new SimpleJavaFileObject(
                URI.create("memory:/" + name.replace('.', '/') + ".java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
    }

    private static JavaFileManager writingTo(Map<String, byte[]> classes) {
        return new ForwardingJavaFileManager<>(FILES) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                String path = name.replace('.', '/') + ".class";
                return new SimpleJavaFileObject(URI.create("memory:/" + path), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(path, toByteArray());
                            }
                        };
                    }
                };
            }
        };
    }
}
