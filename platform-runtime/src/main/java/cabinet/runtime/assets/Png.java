package cabinet.runtime.assets;

import cabinet.runtime.draw.Image;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Decodes PNG files of every colour type and depth. ImageIO would load the desktop toolkit into each game's process,
 * and shifts the values of grey pictures, which breaks colour keys.
 */
final class Png {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    /** Length, type and checksum. */
    private static final int CHUNK_FRAME = 12;

    private static final int GREY = 0;
    private static final int COLOR = 2;
    private static final int INDEXED = 3;
    private static final int GREY_ALPHA = 4;
    private static final int COLOR_ALPHA = 6;

    private record Pass(int x, int y, int stepX, int stepY) {}

    private static final Pass[] PLAIN = {new Pass(0, 0, 1, 1)};
    private static final Pass[] INTERLACED = {
        new Pass(0, 0, 8, 8),
        new Pass(4, 0, 8, 8),
        new Pass(0, 4, 4, 8),
        new Pass(2, 0, 4, 4),
        new Pass(0, 2, 2, 4),
        new Pass(1, 0, 2, 2),
        new Pass(0, 1, 1, 2)
    };

    private final ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    private int width;
    private int height;
    private int depth;
    private int colorType;
    private int channels;
    private boolean interlaced;
    private int[] palette = {};
    /** The samples of the one transparent colour, 16 bits each, or -1. */
    private long transparent = -1;

    private Png() {}

    static Image decode(int id, byte[] file) throws IOException {
        Png png = new Png();
        png.readChunks(file);
        return new Image(id, png.width, png.height, png.pixels());
    }

    private void readChunks(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        if (file.remaining() < Long.BYTES || file.getLong() != SIGNATURE) {
            throw new IOException("it is not a PNG file");
        }
        while (true) {
            int length = file.remaining() < CHUNK_FRAME ? -1 : file.getInt();
            if (length < 0 || length > file.remaining() - 8) {
                throw damaged("it is cut short");
            }
            int start = file.position();
            String type = new String(bytes, start, 4, StandardCharsets.ISO_8859_1);
            CRC32 checksum = new CRC32();
            checksum.update(bytes, start, length + 4);
            if (file.position(start + 4 + length).getInt() != (int) checksum.getValue()) {
                throw damaged("a checksum is wrong");
            }
            if (type.equals("IHDR") != (width == 0)) {
                throw damaged("its header is out of place");
            }
            ByteBuffer data = file.slice(start + 4, length);
            switch (type) {
                case "IHDR" -> readHeader(data);
                case "PLTE" -> readPalette(data);
                case "tRNS" -> readTransparency(data);
                case "IDAT" -> compressed.write(bytes, start + 4, length);
                case "IEND" -> {
                    return;
                }
                default -> {}
            }
        }
    }

    private void readHeader(ByteBuffer data) throws IOException {
        if (data.remaining() != 13) {
            throw damaged("its header has the wrong length");
        }
        width = data.getInt();
        height = data.getInt();
        if (width < 1 || height < 1 || width > Image.MAX_SIDE || height > Image.MAX_SIDE) {
            throw new IOException("it measures " + Integer.toUnsignedString(width) + " by "
                    + Integer.toUnsignedString(height) + " pixels; each side must be from 1 to " + Image.MAX_SIDE);
        }
        depth = data.get();
        colorType = data.get();
        interlaced = data.get(12) == 1;
        channels = switch (colorType) {
            case GREY, INDEXED -> 1;
            case GREY_ALPHA -> 2;
            case COLOR -> 3;
            case COLOR_ALPHA -> 4;
            default -> throw damaged("there is no colour type " + colorType);
        };
        if (Integer.bitCount(depth) != 1
                || depth < (channels == 1 ? 1 : 8)
                || depth > (colorType == INDEXED ? 8 : 16)) {
            throw damaged("colour type " + colorType + " has no depth " + depth);
        }
    }

    private void readPalette(ByteBuffer data) {
        palette = new int[Math.min(256, data.remaining() / 3)];
        for (int i = 0; i < palette.length; i++) {
            palette[i] = argb(0xFF, data.get() & 0xFF, data.get() & 0xFF, data.get() & 0xFF);
        }
    }

    private void readTransparency(ByteBuffer data) {
        if (colorType == INDEXED) {
            for (int i = 0; i < palette.length && data.hasRemaining(); i++) {
                palette[i] = (palette[i] & 0xFFFFFF) | data.get() << 24;
            }
        } else if (data.remaining() == 2 * channels) {
            transparent = 0;
            while (data.hasRemaining()) {
                transparent = transparent << 16 | data.getChar();
            }
        }
    }

    private int[] pixels() throws IOException {
        int[] pixels = new int[width * height];
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(compressed.toByteArray());
            for (Pass pass : interlaced ? INTERLACED : PLAIN) {
                readPass(inflater, pass, pixels);
            }
            return pixels;
        } catch (DataFormatException e) {
            throw new IOException("the PNG is damaged: its pixels cannot be unpacked", e);
        } finally {
            inflater.end();
        }
    }

    private void readPass(Inflater inflater, Pass pass, int[] pixels) throws IOException, DataFormatException {
        int columns = (width - pass.x + pass.stepX - 1) / pass.stepX;
        // Byte 0 names the row's filter.
        byte[] row = new byte[1 + (columns * channels * depth + 7) / 8];
        byte[] above = new byte[row.length];
        for (int y = pass.y; y < height && columns > 0; y += pass.stepY) {
            if (inflater.inflate(row) < row.length) {
                throw damaged("pixels are missing");
            }
            unfilter(row, above, Math.max(1, channels * depth / 8));
            convert(row, columns, pixels, y * width + pass.x, pass.stepX);
            System.arraycopy(row, 0, above, 0, row.length);
        }
    }

    private static void unfilter(byte[] row, byte[] above, int pixelBytes) throws IOException {
        int filter = row[0];
        if (filter < 0 || filter > 4) {
            throw damaged("there is no row filter " + filter);
        }
        for (int i = 1; i < row.length && filter != 0; i++) {
            int left = i > pixelBytes ? row[i - pixelBytes] & 0xFF : 0;
            int up = above[i] & 0xFF;
            int guess = switch (filter) {
                case 1 -> left;
                case 2 -> up;
                case 3 -> (left + up) / 2;
                default -> paeth(left, up, i > pixelBytes ? above[i - pixelBytes] & 0xFF : 0);
            };
            row[i] = (byte) (row[i] + guess);
        }
    }

    private static int paeth(int left, int up, int corner) {
        int toLeft = Math.abs(up - corner);
        int toUp = Math.abs(left - corner);
        int toCorner = Math.abs(left + up - 2 * corner);
        return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
    }

    private void convert(byte[] row, int columns, int[] pixels, int start, int step) throws IOException {
        for (int column = 0; column < columns; column++) {
            pixels[start + column * step] = pixel(row, column * channels);
        }
    }

    private int pixel(byte[] row, int index) throws IOException {
        int first = sample(row, index);
        if (colorType == INDEXED) {
            if (first >= palette.length) {
                throw damaged("a pixel's colour is not in the palette");
            }
            return palette[first];
        }
        if (colorType == GREY || colorType == GREY_ALPHA) {
            int opaque = first == transparent ? 0 : 0xFF;
            int grey = toByte(first);
            return argb(colorType == GREY ? opaque : toByte(sample(row, index + 1)), grey, grey, grey);
        }
        int green = sample(row, index + 1);
        int blue = sample(row, index + 2);
        int opaque = ((long) first << 32 | (long) green << 16 | blue) == transparent ? 0 : 0xFF;
        int alpha = colorType == COLOR ? opaque : toByte(sample(row, index + 3));
        return argb(alpha, toByte(first), toByte(green), toByte(blue));
    }

    private int sample(byte[] row, int index) {
        if (depth == 16) {
            return (row[1 + 2 * index] & 0xFF) << 8 | (row[2 + 2 * index] & 0xFF);
        }
        int bit = index * depth;
        return (row[1 + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
    }

    private int toByte(int sample) {
        int most = (1 << depth) - 1;
        return depth == 8 ? sample : (sample * 0xFF + most / 2) / most;
    }

    private static int argb(int alpha, int red, int green, int blue) {
        return alpha << 24 | red << 16 | green << 8 | blue;
    }

    private static IOException damaged(String why) {
        return new IOException("the PNG is damaged: " + why);
    }
}
