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
import java.nio.file.attribute.FileTime;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** An author's folder, in the layout that Maven and Gradle share. */
public final class Project {
    /** The backups, locks and swap files of editors. */
    private static final Pattern LEFTOVER = Pattern.compile("[.#].*|.*(~|\\.tmp|___jb_(tmp|old)___)|4913");

    private final Path root;

    /** Tells one saved state of a file from another. */
    record Version(long size, FileTime modified, @Nullable Object identity) {}

    /** The files at one moment. Two are equal if nothing was saved in between. */
    record Snapshot(SortedMap<Path, Version> sources, SortedMap<Path, Version> assets, SortedMap<Path, Version> pom) {}

    private Project(Path root) {
        this.root = root;
    }

    /** @throws BadInputException if the folder is no project */
    public static Project in(Path folder) {
        Project project = new Project(folder.toAbsolutePath().normalize());
        if (!Files.isDirectory(project.sources())) {
            throw new BadInputException(message(Files.exists(folder) ? "dev.no_project" : "dev.no_folder", folder));
        }
        return project;
    }

    Path root() {
        return root;
    }

    Path sources() {
        return root.resolve("src/main/java");
    }

    Path assets() {
        return root.resolve("src/main/resources");
    }

    Path pom() {
        return root.resolve("pom.xml");
    }

    Snapshot look() {
        return new Snapshot(list(sources(), ".java"), list(assets(), ""), list(pom(), ""));
    }

    private static SortedMap<Path, Version> list(Path start, String ending) {
        SortedMap<Path, Version> files = new TreeMap<>();
        try {
            Files.walkFileTree(
                    start, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes facts) {
                            String name = file.getFileName().toString();
                            if (facts.isRegularFile()
                                    && name.endsWith(ending)
                                    && !LEFTOVER.matcher(name).matches()) {
                                files.put(file, new Version(facts.size(), facts.lastModifiedTime(), facts.fileKey()));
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
        return files;
    }
}
