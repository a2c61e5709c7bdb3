package cabinet.host.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** The pixels of a frame. It needs no OpenGL, so any thread may save it. */
public final class Screenshot {
    private static final int CHANNELS = 3;

    private final int width;
    private final int height;
    private final int[] bottomUp;

    private Screenshot(int width, int height, int[] bottomUp) {
        this.width = width;
        this.height = height;
        this.bottomUp = bottomUp;
    }

    static Screenshot read(int width, int height) {
        int[] pixels = new int[width * height];
        if (pixels.length > 0) {
            glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, pixels);
        }
        return new Screenshot(width, height, pixels);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the opaque colour of a pixel, counted from the top left. */
    public int pixel(int x, int y) {
        return 0xFF000000 | bottomUp[(height - 1 - y) * width + Objects.checkIndex(x, width)];
    }

    /** Writes a PNG, in place of any file of that name. */
    public void savePng(Path file) throws IOException {
        Files.write(file, png());
    }

    /** Encodes the pixels as a PNG file. */
    public byte[] png() throws IOException {
        if (bottomUp.length == 0) {
            throw new IOException("The frame has no pixels");
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ByteBuffer rgb = MemoryUtil.memAlloc(bottomUp.length * CHANNELS);
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] bytes = new byte[size];
            STBIWriteCallback.getData(data, size).get(bytes);
            png.writeBytes(bytes);
        })) {
            for (int i = 0; i < bottomUp.length; i++) {
                int color = pixel(i % width, i / width);
                rgb.put((byte) (color >> 16)).put((byte) (color >> 8)).put((byte) color);
            }
            if (!STBImageWrite.stbi_write_png_to_func(sink, 0, width, height, CHANNELS, rgb.rewind(), 0)) {
                throw new IOException("There is not enough memory to encode the picture");
            }
            return png.toByteArray();
        } finally {
            MemoryUtil.memFree(rgb);
        }
    }
}
