package cabinet.host.author.dev;

import static cabinet.runtime.text.Messages.message;

import cabinet.runtime.text.BadInputException;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/** An author's folder, in the layout that Maven and Gradle share. */
public final class Project {
    /** The backups, locks and swap files of editors. */
    private static final Pattern LEFTOVER = Pattern.compile("[.#].*|.*(~|\\.tmp|___jb_(tmp|old)___)|4913");

    private static final String ASSETS = "src/main/resources";
    private static final List<String> SOURCE_FOLDERS = List.of("src/main/java", "src/main/kotlin");
    private static final List<String> BUILD_FILES =
            List.of("pom.xml", "build.gradle.kts", "build.gradle", "gradle.properties", "gradle/libs.versions.toml");

    private final Path root;

    /** The files at one moment. Two are equal if nothing was saved in between. */
    record Snapshot(
            SortedMap<Path, FileVersion> sources,
            SortedMap<Path, FileVersion> assets,
            SortedMap<Path, FileVersion> buildFiles) {}

    private Project(Path root) {
        this.root = root;
    }

    /** @throws BadInputException if the folder is no project */
    public static Project in(Path folder) {
        Project project = new Project(folder.toAbsolutePath().normalize());
        if (SOURCE_FOLDERS.stream().map(project.root::resolve).noneMatch(Files::isDirectory)) {
            throw new BadInputException(message(Files.exists(folder) ? "dev.no_project" : "dev.no_folder", folder));
        }
        return project;
    }

    Path root() {
        return root;
    }

    Path assets() {
        return root.resolve(ASSETS);
    }

    Snapshot look() {
        return new Snapshot(
                list(SOURCE_FOLDERS, name -> name.endsWith(".java") || name.endsWith(".kt")),
                list(List.of(ASSETS), name -> true),
                list(BUILD_FILES, name -> true));
    }

    private SortedMap<Path, FileVersion> list(List<String> places, Predicate<String> wanted) {
        SortedMap<Path, FileVersion> files = new TreeMap<>();
        places.forEach(place -> collect(root.resolve(place), wanted, files));
        return files;
    }

    private static void collect(Path start, Predicate<String> wanted, SortedMap<Path, FileVersion> files) {
        try {
            Files.walkFileTree(
                    start, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes facts) {
                            String name = file.getFileName().toString();
                            if (facts.isRegularFile()
                                    && wanted.test(name)
                                    && !LEFTOVER.matcher(name).matches()) {
                                files.put(file, new FileVersion(facts));
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException goneInMidSave) {
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            LoggerFactory.getLogger(Project.class).debug("{} changed while it was being listed", start, e);
        }
    }
}
