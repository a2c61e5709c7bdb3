package cabinet.acceptance.kit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cabinet.host.plugins.Versions;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The archive that the build has made, as a user would install it. */
final class Archive {
    private Archive() {}

    /** Unpacks it read-only under an awkward name, and returns the folder with the launcher scripts. */
    static Path unpack(Path folder) throws IOException {
        assumeTrue(System.getProperty("quick") == null, "-Dquick makes no archive");
        String release = "cabinet-" + Versions.CABINET;
        Path root = folder.resolve("Zoë 大 games");
        Path zip = Program.CHECKOUT.resolve("distribution/target/" + release + ".zip");
        try (FileSystem archive = FileSystems.newFileSystem(zip, Map.of("enablePosixFileAttributes", true));
                Stream<Path> entries = Files.walk(archive.getPath("/"))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Path copy = root.resolve(entry.toString().substring(1));
                Files.createDirectories(copy.getParent());
                Files.copy(entry, copy);
                copy.toFile()
                        .setExecutable(
                                Files.getPosixFilePermissions(entry).contains(PosixFilePermission.OWNER_EXECUTE));
            }
        }
        contents(root).keySet().forEach(file -> file.toFile().setWritable(false, false));
        return root.resolve(release);
    }

    /** When each file and folder last changed. The superuser may write anywhere, so this is what shows a write. */
    static Map<Path, Long> contents(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.collect(
                    Collectors.toMap(file -> file, file -> file.toFile().lastModified()));
        }
    }

    /** The launcher script: through a symbolic link in the given folder, where the system has those. */
    static Path launcher(Path installed, Path elsewhere) throws IOException {
        return Program.WINDOWS
                ? installed.resolve("cabinet.cmd")
                : Files.createSymbolicLink(
                        elsewhere.resolve("play"), elsewhere.relativize(installed.resolve("cabinet")));
    }
}
