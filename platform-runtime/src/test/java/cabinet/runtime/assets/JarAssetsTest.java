package cabinet.runtime.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Tone;
import cabinet.runtime.draw.Image;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JarAssetsTest {
    @TempDir
    Path folder;

    private URLClassLoader loader;

    private JarAssets jarWith(String name, byte[] content) throws IOException {
        Path jar = folder.resolve("my game.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry(name));
            zip.write(content);
        }
        loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, getClass().getClassLoader());
        return new JarAssets(loader);
    }

    @AfterEach
    void close() throws IOException {
        loader.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void textReadsTheSameHoweverItWasSaved(String charset) throws IOException {
        JarAssets assets = jarWith("my levels/1.txt", "\uFEFFZoë\r\n大\rend\n".getBytes(Charset.forName(charset)));
        assertThat(assets.text("/my levels/1.txt")).isEqualTo("Zoë\n大\nend\n");
    }

    @Test
    void bytesComeAsTheyAreAndBelongToTheCaller() throws IOException {
        JarAssets assets = jarWith("a.bin", new byte[] {-1, 13, 10});
        assets.bytes("a.bin")[0] = 0;
        assertThat(assets.bytes("/a.bin")).containsExactly(-1, 13, 10);
    }

    @Test
    void aFailureNamesThePathAndTheCause() throws IOException {
        JarAssets assets = jarWith("a.txt", "Zoë!".getBytes(StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> assets.text("a.txt")).hasMessageContainingAll("a.txt", "byte 2", "UTF-8");
        assertThatThrownBy(() -> assets.sprite("a.txt")).hasMessageContainingAll("a.txt", "not a PNG");
        assertThatThrownBy(() -> assets.sound("a.txt")).hasMessageContainingAll("a.txt", "not a WAV");
        assertThatThrownBy(() -> assets.text("b.txt")).hasMessageContainingAll("b.txt", "no such file");
        assertThatThrownBy(() -> assets.text("cabinet/api/Game.class")).hasMessageContaining("no such file");
        assertThat(assets.images()).isEmpty();
    }

    @Test
    void eachAssetIsDecodedOnceAndNumberedInOrder() throws IOException {
        JarAssets assets = jarWith("a.png", PngTest.png(2, 8, 2, new int[0], 0, 255, 0, 255, 1, 2, 3));
        assertThat(assets.sprite("a.png")).isSameAs(assets.sprite("/a.png"));
        assertThat(assets.sprite("a.png", 0xFF00FF)).isSameAs(assets.sprite("a.png", 0xFFFF00FF));
        assertThat(assets.images()).extracting(Image::id).containsExactly(0, 1);
        assertThat(assets.images().get(0).argb()).containsExactly(0xFFFF00FF, 0xFF010203);
        assertThat(assets.images().get(1).argb()).containsExactly(0, 0xFF010203);
        assertThat(assets.sound(Tone.of(Tone.Wave.SINE, 440, 0.1)))
                .isSameAs(assets.sound(Tone.of(Tone.Wave.SINE, 440, 0.1)));
        assertThat(((Samples) assets.sound(Tone.of(Tone.Wave.SINE, 440, 0.2))).pcm())
                .hasSize(Synthesiser.RATE / 5);
        assertThat(assets.sounds()).extracting(Samples::id).containsExactly(0, 1);
    }
}
