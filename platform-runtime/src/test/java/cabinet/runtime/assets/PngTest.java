package cabinet.runtime.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Dice;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PngTest {
    private static final int[] OPAQUE = {};

    /** Writes a PNG of one row, or of rows of that width, from filter bytes and samples as the file holds them. */
    static byte[] png(int width, int depth, int colorType, int[] transparency, int... rows) throws IOException {
        int channels = new int[] {1, 0, 3, 1, 2, 0, 4}[colorType];
        int height = Math.max(1, rows.length / (1 + (width * channels * depth + 7) / 8));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflater = new DeflaterOutputStream(packed)) {
            deflater.write(bytes(rows));
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(bytes(0x89, 'P', 'N', 'G', 13, 10, 26, 10));
        chunk(
                file,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put(bytes(depth, colorType))
                        .array());
        if (colorType == 3) {
            chunk(file, "PLTE", bytes(1, 2, 3, 4, 5, 6));
        }
        if (transparency.length > 0) {
            chunk(file, "tRNS", bytes(transparency));
        }
        chunk(file, "IDAT", Arrays.copyOf(packed.toByteArray(), 3));
        chunk(file, "IDAT", Arrays.copyOfRange(packed.toByteArray(), 3, packed.size()));
        chunk(file, "IEND", bytes());
        return file.toByteArray();
    }

    private static void chunk(OutputStream file, String type, byte[] data) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(type.getBytes(UTF_8));
        checksum.update(data);
        DataOutputStream out = new DataOutputStream(file);
        out.writeInt(data.length);
        out.writeBytes(type);
        out.write(data);
        out.writeInt((int) checksum.getValue());
    }

    private static byte[] bytes(int... values) {
        byte[] bytes = new byte[values.length];
        for (int i = 0; i < values.length; i++) {
            bytes[i] = (byte) values[i];
        }
        return bytes;
    }

    private static int[] pixels(byte[] file) throws IOException {
        return Png.decode(0, file).argb();
    }

    @Test
    void readsEveryColourType() throws IOException {
        assertThat(pixels(png(2, 1, 0, OPAQUE, 0, 0x80))).containsExactly(0xFFFFFFFF, 0xFF000000);
        assertThat(pixels(png(2, 2, 0, new int[] {0, 2}, 0, 0x60))).containsExactly(0xFF555555, 0x00AAAAAA);
        assertThat(pixels(png(1, 16, 0, OPAQUE, 0, 0x40, 0x40))).containsExactly(0xFF404040);
        assertThat(pixels(png(1, 8, 4, OPAQUE, 0, 0x40, 0x80))).containsExactly(0x80404040);
        assertThat(pixels(png(2, 4, 3, new int[] {9}, 0, 0x10))).containsExactly(0xFF040506, 0x09010203);
        assertThat(pixels(png(2, 8, 2, new int[] {0, 1, 0, 2, 0, 3}, 0, 1, 2, 3, 1, 2, 4)))
                .containsExactly(0x00010203, 0xFF010204);
        assertThat(pixels(png(1, 16, 6, OPAQUE, 0, 1, 1, 2, 2, 3, 3, 4, 4))).containsExactly(0x04010203);
    }

    @Test
    void undoesEveryFilterAsImageIoDoes() throws IOException {
        Dice dice = new Dice(1);
        int[] rows = IntStream.range(0, 41 * 30)
                .map(i -> i % 41 == 0 ? i / 41 % 5 : dice.below(256))
                .toArray();
        byte[] file = png(10, 8, 6, OPAQUE, rows);
        assertThat(pixels(file))
                .isEqualTo(ImageIO.read(new ByteArrayInputStream(file)).getRGB(0, 0, 10, 30, null, 0, 10));
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_INT_ARGB, BufferedImage.TYPE_BYTE_INDEXED, BufferedImage.TYPE_BYTE_BINARY})
    void readsInterlacedFilesOfAnySize(int type) throws IOException {
        Dice dice = new Dice(2);
        for (int width = 1; width < 20; width++) {
            int height = 1 + dice.below(20);
            BufferedImage image = new BufferedImage(width, height, type);
            image.setRGB(
                    0,
                    0,
                    width,
                    height,
                    IntStream.generate(() -> (int) dice.nextLong()).limit(400).toArray(),
                    0,
                    width);
            ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
            ImageWriteParam interlaced = writer.getDefaultWriteParam();
            interlaced.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
                writer.setOutput(out);
                writer.write(null, new IIOImage(image, null, null), interlaced);
            }
            assertThat(pixels(file.toByteArray())).isEqualTo(image.getRGB(0, 0, width, height, null, 0, width));
        }
    }

    @Test
    void refusesWhatIsTooLargeOrIncomplete() {
        assertThatThrownBy(() -> pixels(png(8193, 8, 6, OPAQUE))).hasMessageContainingAll("8193 by 1", "8192");
        assertThatThrownBy(() -> pixels(png(5, 8, 0, OPAQUE, 0, 1))).hasMessageContaining("missing");
        assertThatThrownBy(() -> pixels(png(1, 8, 3, OPAQUE, 0, 2))).hasMessageContaining("palette");
        assertThatThrownBy(() -> pixels(png(1, 3, 0, OPAQUE, 0, 2))).hasMessageContaining("depth");
    }

    @Test
    void refusesEveryCutAndEveryChangedByte() throws IOException {
        byte[] file = png(2, 4, 3, new int[] {9}, 0, 0x10);
        for (int at = 0; at < file.length; at++) {
            byte[] cut = Arrays.copyOf(file, at);
            byte[] changed = file.clone();
            changed[at] = (byte) ~changed[at];
            assertThatThrownBy(() -> pixels(cut)).isInstanceOf(IOException.class);
            assertThatThrownBy(() -> pixels(changed)).isInstanceOf(IOException.class);
        }
    }
}
