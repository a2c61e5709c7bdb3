package cabinet.runtime.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.runtime.assets.JarAssets;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;

/** A plugin's files: those that a test writes, and the ones that Tiled saved, under "maps". */
public final class MapFolder {
    private final Path folder;

    public MapFolder(Path folder) {
        this.folder = folder;
    }

    public JarAssets assets() throws IOException {
        URL saved = MapFolder.class.getProtectionDomain().getCodeSource().getLocation();
        return new JarAssets(new URLClassLoader(new URL[] {folder.toUri().toURL(), saved}, null), true);
    }

    public JarAssets with(String path, byte[] content) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.write(folder.resolve(path), content);
        return assets();
    }

    public JarAssets with(String path, String text) throws IOException {
        return with(path, text.getBytes(UTF_8));
    }

    /** Hides a saved file behind a copy in which the first match of a pattern is replaced. */
    public JarAssets edited(String path, String pattern, String replacement) throws IOException {
        String text = assets().text(path);
        assertThat(text).containsPattern(pattern);
        return with(path, text.replaceFirst(pattern, replacement));
    }
}
