package cabinet.host.author.dev;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.runtime.text.BadInputException;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jars that dev writes, and those that it follows. */
class JarsTest {
    private static final String SERVICE = "META-INF/services/a.Service";

    @TempDir
    Path folder;

    private int saves;

    private Path jar(String name, Map<String, String> entries) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            out.setLevel(Deflater.NO_COMPRESSION);
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue().getBytes(UTF_8));
            }
        }
        return folder.resolve(name);
    }

    /** With a time of its own, however coarse the file system's clock is. */
    private void save(Path file, byte[] content) throws IOException {
        Files.setLastModifiedTime(Files.write(file, content), FileTime.fromMillis(++saves * 10_000L));
    }

    @Test
    void librariesLoseTheirSignaturesAndJoinTheirServices() throws IOException {
        Path plugin = folder.resolve("plugin.jar");
        try (JarWriter out = new JarWriter(plugin, true)) {
            out.addLibrary(jar("a.jar", Map.of(SERVICE, "a.One", "same.txt", "first", "META-INF/A.SF", "")));
            out.addLibrary(jar("b.jar", Map.of(SERVICE, "b.Two", "same.txt", "second")));
        }
        try (FileSystem packed = FileSystems.newFileSystem(plugin)) {
            assertThat(Files.readAllLines(packed.getPath(SERVICE))).containsExactly("a.One", "b.Two");
            assertThat(packed.getPath("same.txt")).hasContent("first");
            assertThat(packed.getPath("META-INF/A.SF")).doesNotExist();
        }
    }

    @Test
    void onlyAWholeJarIsANewVersion() throws Exception {
        Path file = jar("game.jar", Map.of("rules", "old rules"));
        String old = Files.readString(file, ISO_8859_1);
        byte[] fresh = Files.readAllBytes(jar("fresh.jar", Map.of("rules", "new rules")));
        List<String> told = new ArrayList<>();
        try (WatchedJar watched = new WatchedJar(file, told::add)) {
            Object first = watched.look();
            save(file, old.replace("old rules", "new rules").getBytes(ISO_8859_1));
            assertThat(watched.look()).as("written over in part").isEqualTo(first);
            Files.delete(file);
            assertThat(watched.look()).as("cleaned away").isEqualTo(first);
            save(file, Arrays.copyOf(fresh, fresh.length - 10));
            assertThat(watched.look()).as("cut short").isEqualTo(first);
            assertThat(told).singleElement().asString().contains("game.jar is not a whole jar");

            save(file, fresh);
            assertThat(watched.look()).isNotEqualTo(first);
            Files.delete(file);
            assertThatThrownBy(() -> watched.write(folder.resolve("played.jar")))
                    .hasMessageContainingAll("game.jar", "manifest");
            assertThat(folder.resolve("played.jar")).hasBinaryContent(fresh);
        }
    }

    @Test
    void aMissingOrDamagedJarIsNamed() throws IOException {
        Path file = folder.resolve("game.jar");
        assertThatThrownBy(() -> new WatchedJar(file, line -> {}))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("game.jar");
        try (WatchedJar watched = new WatchedJar(Files.writeString(file, "text"), line -> {})) {
            watched.look();
            assertThatThrownBy(() -> watched.write(folder.resolve("played.jar")))
                    .hasMessageContaining("not a whole jar");
        }
    }
}
