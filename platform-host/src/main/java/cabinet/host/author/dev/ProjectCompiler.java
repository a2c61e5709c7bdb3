package cabinet.host.author.dev;

import static cabinet.runtime.text.Messages.message;

import cabinet.api.Game;
import cabinet.host.files.Disk;
import cabinet.host.files.ScratchFolder;
import cabinet.host.plugins.PluginFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;
import org.slf4j.Logger;

/** Makes a project's jar, and repeats only the steps whose files have changed: a saved asset starts no compiler. */
public final class ProjectCompiler implements JarSource {
    /** One class from each jar that a plugin may compile against. */
    private static final List<Class<?>> PROVIDED =
            List.of(Game.class, Extension.class, jakarta.inject.Inject.class, Nullable.class, Logger.class);

    private final Project project;
    private final Consumer<String> log;
    private final Javac javac;
    private final Kotlinc kotlinc;
    private final ScratchFolder scratch;
    private Project.Snapshot seen;
    private @Nullable Configuration configuration;
    private @Nullable Map<Path, FileVersion> compiled;

    /** What one version of the build files says. */
    private record Configuration(Map<Path, FileVersion> files, BuildTool tool, List<Path> libraries) {}

    public ProjectCompiler(Project project, Consumer<String> log) throws IOException {
        this.project = project;
        this.log = log;
        javac = new Javac(project);
        kotlinc = new Kotlinc(project);
        scratch = new ScratchFolder("cabinet-dev");
        seen = project.look();
    }

    @Override
    public Path origin() {
        return project.root();
    }

    @Override
    public Object look() {
        seen = project.look();
        return seen;
    }

    @Override
    public void write(Path jar) throws Problem, IOException {
        if (configuration == null || !configuration.files().equals(seen.buildFiles())) {
            compiled = null;
            BuildTool tool = BuildTool.of(new JarQuery(project.root(), scratch.path(), log));
            configuration = new Configuration(seen.buildFiles(), tool, tool.libraries());
        }
        Path classes = scratch.path().resolve("classes");
        if (!seen.sources().equals(compiled)) {
            compiled = null;
            Disk.deleteIfPossible(classes);
            compile(configuration, Files.createDirectories(classes));
            compiled = seen.sources();
        }
        if (sources(".java").isEmpty()
                && !seen.assets().containsKey(project.assets().resolve(JarWriter.INDEX))) {
            throw new Problem(message("dev.no_kotlin_index", JarWriter.INDEX), List.of());
        }
        try (JarWriter out = new JarWriter(jar, configuration.tool().strictMath());
                Stream<Path> files = Files.walk(classes)) {
            out.addFiles(classes, files.filter(Files::isRegularFile).toList());
            out.addFiles(project.assets(), seen.assets().keySet());
            for (Path library : configuration.libraries()) {
                out.addLibrary(library);
            }
        }
    }

    /** Kotlin goes first, since its compiler reads Java sources and Java's reads only Kotlin's classes. */
    private void compile(Configuration build, Path classes) throws Problem, IOException {
        if (seen.sources().isEmpty()) {
            throw new Problem(message("dev.no_source"), List.of());
        }
        List<Path> classPath =
                new ArrayList<>(PROVIDED.stream().map(PluginFolders::codeOf).toList());
        classPath.addAll(build.libraries());
        if (!sources(".kt").isEmpty()) {
            kotlinc.compile(build.tool(), seen.sources().keySet(), classPath, classes);
            classPath.add(classes);
        }
        if (!sources(".java").isEmpty()) {
            javac.compile(sources(".java"), classPath, classes);
        }
    }

    private List<Path> sources(String ending) {
        return seen.sources().keySet().stream()
                .filter(file -> file.toString().endsWith(ending))
                .toList();
    }

    @Override
    public void close() throws IOException {
        scratch.close();
        javac.close();
        kotlinc.close();
    }
}
