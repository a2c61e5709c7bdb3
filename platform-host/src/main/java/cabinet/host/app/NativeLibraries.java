package cabinet.host.app;

import cabinet.host.files.Disk;
import cabinet.host.files.Home;
import cabinet.host.plugins.PluginFolders;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Tells LWJGL where its native code is: in {@code lib/natives}, where a build unpacks it, or in a copy of that. */
final class NativeLibraries {
    private static final String PROPERTY = "org.lwjgl.librarypath";

    private NativeLibraries() {}

    static void locate(String... arguments) {
        if (System.getProperty(PROPERTY) != null) {
            return;
        }
        Path natives = PluginFolders.codeOf(NativeLibraries.class).resolveSibling("lib/natives");
        if (!Files.isDirectory(natives)) {
            return;
        }
        String system = System.getProperty("os.name", "");
        if (system.startsWith("Mac")) {
            // macOS marks what a browser downloads, and refuses a marked library. A file written anew has no mark.
            natives = copy(natives, "macos", cache().resolve("natives"));
        } else if (system.startsWith("Windows") && !isAnsi(natives, arguments)) {
            natives = copyToAnsiFolder(natives);
        }
        System.setProperty(PROPERTY, natives.toString());
    }

    /** The options have not been read yet, but the launcher script has looked for {@code --home} among them. */
    private static Path cache() {
        String told = System.getProperty("cabinet.cache", "");
        return told.isEmpty() ? Home.locate(null).cache() : Path.of(told);
    }

    /** Looks at all that the paths of the installation and of the cache, which holds SQLite's library, can be made of. */
    private static boolean isAnsi(Path natives, String... arguments) {
        String paths = natives
                + System.getenv("LOCALAPPDATA")
                + System.getenv("CABINET_HOME")
                + System.getProperty("user.dir")
                + String.join("", arguments);
        return Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"))
                .newEncoder()
                .canEncode(paths);
    }

    /** Java on Windows loads no library whose path, in its long form, has a letter outside the ANSI code page. */
    private static Path copyToAnsiFolder(Path natives) {
        String user = Integer.toHexString(System.getProperty("user.home", "").hashCode());
        Path folder = Path.of(System.getenv().getOrDefault("SystemRoot", "C:/Windows"), "Temp", "cabinet-" + user);
        try {
            // All users share this place, so a folder that another has made is not trusted.
            Path ours = Files.createTempFile(Files.createDirectories(folder), "owner", null);
            boolean trusted = Files.getOwner(ours).equals(Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS));
            Files.delete(ours);
            if (!trusted) {
                return natives;
            }
        } catch (IOException forbidden) {
            return natives;
        }
        // With these, SQLite's driver unpacks its own library there.
        System.setProperty("org.sqlite.lib.path", folder.toString());
        System.setProperty("org.sqlite.tmpdir", folder.toString());
        return copy(natives, "windows", folder);
    }

    /** Returns the folder to load from, which is the original if the copies cannot be brought up to date. */
    static Path copy(Path natives, String system, Path copies) {
        try (Stream<Path> files = Files.walk(natives.resolve(system))) {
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
