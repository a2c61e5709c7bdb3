package cabinet.runtime.assets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.io.Resources;
import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * {@code steps.ogg} is a second each of 200, 400 and 800 Hz at 8,000 Hz, made with oggenc. Its tags loop the second one.
 */
class OggTest {
    private static final int RATE = 8000;

    private final JarAssets assets = new JarAssets(OggTest.class.getClassLoader());
    private final Track steps = (Track) assets.music("steps.ogg");
    private final short[] whole = ((Samples) assets.sound("steps.ogg")).pcm();

    private static byte[] file() throws IOException {
        return Resources.toByteArray(Resources.getResource("steps.ogg"));
    }

    private static byte[] retagged(String from, String to) throws IOException {
        return new String(file(), ISO_8859_1).replace(from, to).getBytes(ISO_8859_1);
    }

    @Test
    void aSoundIsDecodedWhole() {
        assertThat(whole).hasSize(3 * RATE);
        for (int second = 0; second < 3; second++) {
            long cycles = IntStream.range(second * RATE + 1, (second + 1) * RATE)
                    .filter(i -> whole[i - 1] < 1000 && whole[i] >= 1000)
                    .count();
            assertThat(cycles).isCloseTo(200L << second, within(2L));
        }
    }

    @Test
    void aLoopIsExactToTheSampleFromAnyPlace() {
        assertThat(steps).isEqualTo(new Track(0, RATE, 3 * RATE, RATE, 2 * RATE));
        for (Track track : List.of(steps, (Track) steps.looping(0.3217, 99), (Track) steps.looping(0, 0.1))) {
            for (long played : new long[] {0, 5000, 15_999, 1_000_000_007_000L, 12}) {
                short[] pcm = assets.decode(track, played, 30_000).pcm();
                for (int i = 0; i < pcm.length; i++) {
                    assertEquals(whole[(int) track.placeAfter(played + i)], pcm[i]);
                }
            }
        }
    }

    @Test
    void aPieceThatPlaysOnceEndsInSilence() {
        assertThat(assets.decode((Track) steps.once(), 2 * RATE, 2 * RATE).pcm())
                .isEqualTo(Arrays.copyOfRange(whole, 2 * RATE, 4 * RATE));
    }

    @Test
    void tagsAreReadAsEditorsSpellThem() throws IOException {
        assertThat(new Ogg(retagged("LOOPLENGTH=8000", "loop_end=020000"))
                        .track(0)
                        .loopEnd())
                .isEqualTo(20_000);
        assertThat(new Ogg(retagged("LOOPLENGTH=8000", "LOOPLENGTH=0   "))
                        .track(0)
                        .loopEnd())
                .isEqualTo(3 * RATE);
        assertThat(new Ogg(retagged("LOOP", "NOTE")).track(0)).isEqualTo(new Track(0, RATE, 3 * RATE, 0, 3 * RATE));
        assertThatThrownBy(() -> new Ogg(retagged("START=8000", "START=0:01")).track(0))
                .hasMessageContaining("LOOPSTART must be a whole number of samples");
    }

    @Test
    void whatCannotBePlayedIsRefusedByName() throws IOException {
        byte[] file = file();

        assertThatThrownBy(() -> assets.music("none.ogg")).hasMessageContainingAll("none.ogg", "no such file");
        assertThatThrownBy(() -> new Ogg("ID3 and so on".getBytes(ISO_8859_1)))
                .hasMessageContaining("not an Ogg Vorbis file");
        assertThatThrownBy(() -> new Ogg(retagged("\1vorbis\0", "OpusHead"))).hasMessageContaining("Opus");
        assertThatThrownBy(() -> new Ogg(retagged("\5vorbis", "\5forbis"))).hasMessageContaining("damaged");
        assertThatThrownBy(() -> new Ogg(Bytes.concat(file, file))).hasMessageContaining("several streams");
        assertThatThrownBy(() -> steps.looping(2.95, 9)).hasMessageContaining("at least 0.1 s");
        for (int length = 4; length < file.length; length += 7) {
            byte[] cut = Arrays.copyOf(file, length);
            assertThatThrownBy(() -> new Ogg(cut)).hasMessageContaining("cut short");
        }
    }
}
