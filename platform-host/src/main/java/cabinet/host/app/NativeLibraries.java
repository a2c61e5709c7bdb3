package cabinet.host.app;

import cabinet.host.files.Disk;
import cabinet.host.files.Home;
import cabinet.host.plugins.PluginFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Tells LWJGL where its native code is: in {@code lib/natives}, where a build unpacks it, or in a copy of that. */
final class NativeLibraries {
    private static final String PROPERTY = "org.lwjgl.librarypath";

    private NativeLibraries() {}

    static void locate() {
        if (System.getProperty(PROPERTY) != null) {
            return;
        }
        Path natives = PluginFolders.codeOf(NativeLibraries.class).resolveSibling("lib/natives");
        if (Files.isDirectory(natives)) {
            boolean mac = System.getProperty("os.name", "").startsWith("Mac");
            System.setProperty(
                    PROPERTY, (mac ? unquarantined(natives, cache().resolve("natives")) : natives).toString());
        }
    }

    /** The options have not been read yet, but the launcher script has looked for {@code --home} among them. */
    private static Path cache() {
        String told = System.getProperty("cabinet.cache", "");
        return told.isEmpty() ? Home.locate(null).cache() : Path.of(told);
    }

    /**
     * macOS marks what a browser downloads, and refuses a marked library that has no Developer ID. A file written anew has no
     * mark. Returns the folder to load from, which is the original if the copy cannot be made.
     */
    static Path unquarantined(Path natives, Path copies) {
        try (Stream<Path> files = Files.walk(natives.resolve("macos"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = copies.resolve(natives.relativize(file));
                if (!Files.exists(copy) || Files.mismatch(file, copy) >= 0) {
                    new Disk().replace(copy, Files.readAllBytes(file));
                }
            }
            return copies;
        } catch (IOException readOnlyCache) {
            return natives;
        }
    }
}
