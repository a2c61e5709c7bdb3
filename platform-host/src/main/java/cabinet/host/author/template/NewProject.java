package cabinet.host.author.template;

import static cabinet.runtime.text.Messages.message;
import static java.util.Objects.requireNonNull;

import cabinet.host.plugins.PluginFolders;
import cabinet.runtime.text.BadInputException;
import cabinet.runtime.text.PlainText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Makes a project with a small game. It carries its own copy of the kit, so it needs no Cabinet to build.
 *
 * @param kit the Maven repository that holds the API and the test kit
 */
public record NewProject(Path kit) {
    /** What git and file managers leave in a folder that its owner thinks of as empty. */
    private static final List<String> HARMLESS = List.of(".git", ".DS_Store", "Thumbs.db");

    /** The kit of this Cabinet, which the build of a checkout puts elsewhere than an archive has it. */
    public static Path installedKit() {
        Path built = PluginFolders.installation().resolve("distribution/target/app/kit");
        return Files.isDirectory(built) ? built : PluginFolders.installation().resolve("kit");
    }

    /**
     * Returns the game's source file.
     *
     * @throws BadInputException if the folder's name cannot be an id, or the folder holds anything
     */
    public Path create(Path folder, Template template) throws IOException {
        Path root = folder.toAbsolutePath().normalize();
        ProjectNames names = template.names(Objects.toString(root.getFileName(), ""));
        requireEmpty(root);
        for (Map.Entry<String, byte[]> file :
                template.files(names, kitVersion()).entrySet()) {
            Files.write(withFolder(root.resolve(file.getKey())), file.getValue(), StandardOpenOption.CREATE_NEW);
        }
        Files.createDirectories(root.resolve("src/main/resources"));
        copyKit(root.resolve("cabinet-kit"));
        // DevWindow reads this to find cabinet.jar, which lies beside the kit.
        Files.writeString(root.resolve(".cabinet-folder"), kit.toAbsolutePath().getParent() + "\n");
        return folder.resolve(template.source("main", names, names.className()));
    }

    private static void requireEmpty(Path root) throws IOException {
        if (Files.isDirectory(root)) {
            try (Stream<Path> files = Files.list(root)) {
                if (files.allMatch(file -> HARMLESS.contains(file.getFileName().toString()))) {
                    return;
                }
            }
        } else if (Files.notExists(root, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        throw new BadInputException(message("dev.in_the_way", PlainText.line(root.toString(), 500)));
    }

    /** The release, a hyphen, and a digest of the kit. */
    private String kitVersion() throws IOException {
        Path versions = kit.resolve("cabinet/platform-api");
        if (!Files.isDirectory(versions)) {
            throw new IOException(message("dev.no_kit", kit));
        }
        try (Stream<Path> folders = Files.list(versions)) {
            return folders.filter(Files::isDirectory)
                    .findFirst()
                    .orElseThrow()
                    .getFileName()
                    .toString();
        }
    }

    /** By content, since the files of an installed Cabinet may be read-only and the project's should not be. */
    private void copyKit(Path destination) throws IOException {
        try (Stream<Path> files = Files.walk(kit)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = destination.resolve(kit.relativize(file).toString());
                Files.write(withFolder(copy), Files.readAllBytes(file), StandardOpenOption.CREATE_NEW);
            }
        }
    }

    private static Path withFolder(Path file) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        return file;
    }
}
