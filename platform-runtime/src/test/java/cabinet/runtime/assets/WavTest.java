package cabinet.runtime.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WavTest {
    /** Writes a file with a tag of odd length before the samples, as editors do. */
    private static byte[] wav(int encoding, boolean extensible, int channels, int bits, String hexSamples) {
        byte[] samples = HexFormat.of().parseHex(hexSamples);
        ByteBuffer file = ByteBuffer.allocate(200).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF\0\0\0\0WAVEfmt ".getBytes(UTF_8)).putInt(extensible ? 40 : 16);
        file.putShort((short) (extensible ? 0xFFFE : encoding))
                .putShort((short) channels)
                .putInt(22_050);
        file.putInt(22_050 * channels * bits / 8)
                .putShort((short) (channels * bits / 8))
                .putShort((short) bits);
        if (extensible) {
            file.putLong(22).putLong(encoding).putLong(0);
        }
        file.put("LIST\3\0\0\0abc\0data".getBytes(UTF_8)).putInt(samples.length).put(samples);
        return Arrays.copyOf(file.array(), file.position());
    }

    @ParameterizedTest
    @CsvSource({
        "1,false,8,c000",
        "1,false,16,00400080",
        "1,true,24,110040000080",
        "1,true,32,1111004000000080",
        "3,false,32,0000003f000040c0",
        "3,true,64,000000000000e03f000000000000f0bf"
    })
    void readsHalfAndFullScaleInEveryEncoding(int encoding, boolean extensible, int bits, String hex)
            throws IOException {
        Samples samples = Wav.decode(0, wav(encoding, extensible, 2, bits, hex));
        assertThat(samples.pcm()).containsExactly(16_384, encoding == 3 ? -32_767 : -32_768);
        assertThat(samples.channels()).isEqualTo(2);
        assertThat(samples.pcm()).hasSize(samples.channels());
    }

    @Test
    void mixesSurroundDown() throws IOException {
        Samples samples = Wav.decode(0, wav(1, true, 4, 16, "0100020003000a00"));
        assertThat(samples.channels()).isEqualTo(1);
        assertThat(samples.pcm()).containsExactly(4);
    }

    @Test
    void readsAFileThatWasWrittenToAPipe() throws IOException {
        byte[] file = wav(1, false, 1, 16, "01000200");
        Arrays.fill(file, file.length - 8, file.length - 4, (byte) -1);
        assertThat(Wav.decode(0, file).pcm()).containsExactly(1, 2);
    }

    @Test
    void explainsWhatItCannotRead() {
        assertThatThrownBy(() -> Wav.decode(0, wav(2, false, 1, 4, "00"))).hasMessageContaining("16-bit PCM");
        assertThatThrownBy(() -> Wav.decode(0, wav(1, false, 0, 16, "0000"))).hasMessageContaining("0 channels");
        byte[] file = wav(1, true, 1, 16, "01000200");
        for (int length = 0; length < file.length; length++) {
            byte[] cut = Arrays.copyOf(file, length);
            assertThatThrownBy(() -> Wav.decode(0, cut)).isInstanceOf(IOException.class);
        }
    }
}
