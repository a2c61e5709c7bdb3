package cabinet.acceptance.window;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.acceptance.desktop.Await;
import cabinet.acceptance.desktop.CabinetWindow;
import cabinet.acceptance.jars.PluginJar;
import cabinet.acceptance.jars.Shell;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Listens to the whole path from a game to the mixer, which OpenAL writes to a file. */
class SoundWindowTest extends WindowTest {
    private static final int HEADER_BYTES = 128;

    @Test
    void seekingIsSilentAndPlayingIsHeard() throws IOException {
        Shell shell = Shell.in(folder);
        PluginJar.game("beep")
                .update("if (input.tick() >= 60 * 600) effects.play(assets.sound(Tone.of(Tone.Wave.SINE, 440, 0.1)));")
                .writeTo(shell.plugins().resolve("beep.jar"));
        Path replay = folder.resolve("beep.replay");
        shell.feed("wait 72000", "run", "beep", "--script", "-", "--record", replay);
        Files.writeString(Files.createDirectories(shell.home()).resolve("settings.toml"), "menu_volume = 0\n");
        Path mix = folder.resolve("mix.wav");
        Path config =
                Files.writeString(folder.resolve("alsoft.conf"), "sample-type = float32\n[wave]\nfile = " + mix + "\n");
        CabinetWindow cabinet = open(
                shell.process("replay", replay).command(),
                Map.of("ALSOFT_DRIVERS", "wave", "ALSOFT_CONF", config.toString()));

        cabinet.awaitValue("/playing", true);
        cabinet.tap("Return", "7");
        cabinet.awaitValue("/state/tick", 50_400);
        cabinet.tap("6");
        cabinet.awaitValue("/state/tick", 43_200);
        Await.until("the mixer to start", () -> Files.exists(mix));
        assertThat(loudest(mix)).isZero();

        cabinet.tap("Return");
        Await.until("the tone", () -> loudest(mix), level -> level > 0.05);
    }

    private static double loudest(Path mix) {
        try {
            FloatBuffer samples = ByteBuffer.wrap(Files.readAllBytes(mix))
                    .order(ByteOrder.nativeOrder())
                    .asFloatBuffer();
            return IntStream.range(HEADER_BYTES / Float.BYTES, samples.limit())
                    .mapToDouble(i -> Math.abs(samples.get(i)))
                    .max()
                    .orElse(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
