package cabinet.host.plugins;

import static java.util.Objects.requireNonNull;

import cabinet.host.files.Home;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where plugins are looked for. */
public final class PluginFolders {
    private PluginFolders() {}

    /** The folder beside the launcher script, then the home's. Either may be missing. */
    public static List<Path> defaults(Home home) {
        return Stream.of(bundled(), home.plugins()).distinct().toList();
    }

    public static Path bundled() {
        return installation().resolve("plugins");
    }

    /** The folder of the launcher script: the root of a checkout or of an unpacked archive. */
    public static Path installation() {
        String told = System.getProperty("cabinet.install", "");
        return told.isEmpty()
                ? installationOf(codeOf(PluginFolders.class))
                : Path.of(told).toAbsolutePath().normalize();
    }

    static Path installationOf(Path code) {
        Path folder = requireNonNull(code.getParent());
        if (folder.endsWith("platform-host/target")) {
            return folder.resolve("../..").normalize();
        }
        return folder.endsWith("lib") ? requireNonNull(folder.getParent()) : folder;
    }

    /** The jar or folder that a class of Cabinet came from. */
    public static Path codeOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException("Cabinet cannot tell where it is installed", e);
        }
    }
}
