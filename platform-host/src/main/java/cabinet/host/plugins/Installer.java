package cabinet.host.plugins;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Copies a jar into a plugin folder without overwriting anything. */
final class Installer {
    private Installer() {}

    /** Returns the new file: {@code game.jar} or, where that is taken, {@code game (2).jar} and so on. */
    static Path copy(Path source, String name, Path folder) throws IOException {
        String stem = name.replaceAll("(?i)^\\.+|\\.jar$", "").replaceAll("[\\\\/:*?\"<>|\\uFFFD]", "_");
        Path draft = Files.createDirectories(folder).resolve("." + System.nanoTime() + ".part");
        try {
            Files.copy(source, draft);
            for (int number = 1; ; number++) {
                Path target =
                        resolve(folder, (stem.isEmpty() ? "plugin" : stem) + (number == 1 ? "" : " (" + number + ")"));
                try {
                    return Files.move(draft, target);
                } catch (FileAlreadyExistsException taken) {
                    // The next number may be free.
                }
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static Path resolve(Path folder, String stem) {
        try {
            return folder.resolve(stem + ".jar");
        } catch (InvalidPathException notInThisLocale) {
            return folder.resolve(stem.replaceAll("[^ -~]", "_") + ".jar");
        }
    }
}
