package cabinet.runtime.assets;

import ar.com.hjg.pngj.Deinterlacer;
import ar.com.hjg.pngj.IdatSet;
import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.ImageLineInt;
import ar.com.hjg.pngj.PngjBadCrcException;
import ar.com.hjg.pngj.PngjException;
import cabinet.runtime.draw.Image;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Turns the rows that PNGJ unpacks into pixels. ImageIO would load the desktop toolkit into each game's process, which
 * takes 35 ms, and shifts the values of grey pictures, which breaks colour keys.
 */
public final class Png extends IdatSet {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;

    private final PngChunks chunks;
    private final ImageLineInt line;
    private final int[] pixels;
    private int y;
    private int pixelsRead;

    private Png(PngChunks chunks, ImageInfo info) {
        super("IDAT", info, chunks.header.isInterlaced() ? new Deinterlacer(info) : null);
        this.chunks = chunks;
        line = new ImageLineInt(info);
        pixels = new int[info.cols * info.rows];
    }

    public static Image decode(int id, byte[] file) throws IOException {
        if (file.length < Long.BYTES || ByteBuffer.wrap(file).getLong() != SIGNATURE) {
            throw new IOException("it is not a PNG file");
        }
        try {
            PngChunks chunks = new PngChunks(file.length);
            chunks.feedAll(file, 0, file.length);
            int width = chunks.header.getCols();
            int height = chunks.header.getRows();
            if (!chunks.isDone()) {
                throw new PngjException("it is cut short");
            } else if (width < 1 || height < 1 || width > Image.MAX_SIDE || height > Image.MAX_SIDE) {
                throw new IOException("it measures " + Integer.toUnsignedString(width) + " by "
                        + Integer.toUnsignedString(height) + " pixels; each side must be from 1 to " + Image.MAX_SIDE);
            }
            return new Image(id, width, height, new Png(chunks, chunks.header.createImageInfo()).unpack());
        } catch (PngjException e) {
            String cause = e instanceof PngjBadCrcException ? "a checksum is wrong" : e.getMessage();
            throw new IOException("the PNG is damaged: " + cause, e);
        }
    }

    private int[] unpack() {
        try {
            processBytes(chunks.compressed.toByteArray(), 0, chunks.compressed.size());
        } finally {
            close();
        }
        if (pixelsRead < pixels.length) {
            throw new PngjException("pixels are missing");
        }
        return pixels;
    }

    @Override
    protected int processRowCallback() {
        int first = deinterlacer == null ? 0 : deinterlacer.getoX();
        int step = deinterlacer == null ? 1 : deinterlacer.getdX();
        if (y >= imgInfo.rows) {
            // The next pass of an interlaced picture begins.
            y = deinterlacer.getoY();
        }
        if (getRowFilled() < getRowLen()) {
            return 0;
        } else if (imgInfo.bitDepth == 8 && imgInfo.channels >= 3 && chunks.transparency.length == 0) {
            copy(first, step);
        } else {
            convert(first, step);
        }
        y += deinterlacer == null ? 1 : deinterlacer.getdY();
        return advanceToNextRow();
    }

    /** A short cut for the commonest rows, which saves a game 10 ms of its start for a picture that fills the screen. */
    private void copy(int first, int step) {
        byte[] bytes = getUnfilteredRow();
        // Byte 0 names the row's filter.
        for (int x = first, at = 1; x < imgInfo.cols; x += step, at += imgInfo.channels, pixelsRead++) {
            int alpha = imgInfo.alpha ? bytes[at + 3] : 0xFF;
            pixels[y * imgInfo.cols + x] = argb(alpha, bytes[at], bytes[at + 1], bytes[at + 2]);
        }
    }

    private void convert(int first, int step) {
        line.readFromPngRaw(getUnfilteredRow(), getRowLen(), first, step);
        for (int x = first; x < imgInfo.cols; x += step, pixelsRead++) {
            pixels[y * imgInfo.cols + x] = imgInfo.indexed ? fromPalette(line.getElem(x)) : fromSamples(x);
        }
    }

    private int fromPalette(int index) {
        byte[] colors = chunks.palette;
        if (index >= colors.length / 3) {
            throw new PngjException("a pixel's colour is not in the palette");
        }
        int alpha = index < chunks.transparency.length ? chunks.transparency[index] : 0xFF;
        return argb(alpha, colors[3 * index], colors[3 * index + 1], colors[3 * index + 2]);
    }

    private int fromSamples(int x) {
        int at = x * imgInfo.channels;
        int next = imgInfo.greyscale ? 0 : 1;
        int alpha = imgInfo.alpha ? level(at + imgInfo.channels - 1) : isTransparent(at) ? 0 : 0xFF;
        return argb(alpha, level(at), level(at + next), level(at + 2 * next));
    }

    /** Whether the samples are those of the one transparent colour, which has 16 bits for each. */
    private boolean isTransparent(int at) {
        byte[] key = chunks.transparency;
        boolean same = key.length == 2 * imgInfo.channels;
        for (int i = 0; same && i < imgInfo.channels; i++) {
            same = line.getElem(at + i) == ((key[2 * i] & 0xFF) << 8 | (key[2 * i + 1] & 0xFF));
        }
        return same;
    }

    private int level(int at) {
        int most = (1 << imgInfo.bitDepth) - 1;
        return most == 0xFF ? line.getElem(at) : (line.getElem(at) * 0xFF + most / 2) / most;
    }

    private static int argb(int alpha, int red, int green, int blue) {
        return alpha << 24 | (red & 0xFF) << 16 | (green & 0xFF) << 8 | (blue & 0xFF);
    }
}
