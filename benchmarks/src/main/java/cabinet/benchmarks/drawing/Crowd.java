package cabinet.benchmarks.drawing;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.Sprite;
import cabinet.runtime.draw.Image;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** The work that every contender draws: small, tinted, blended sprites from one sheet, the same on every run. */
final class Crowd {

    static final int MOST = 100_000;

    private static final int SIZE = 8;
    private static final int FRAMES = 8;

    private final Sprite[] frames = new Sprite[FRAMES];
    private final double[] x = new double[MOST];
    private final double[] y = new double[MOST];
    private final double[] angles = new double[MOST];
    private final int[] tints = new int[MOST];

    Crowd(Sprite sheet) {
        for (int i = 0; i < FRAMES; i++) {
            frames[i] = sheet.region(i * SIZE, 0, SIZE, SIZE);
        }
        Random random = new Random(1);
        for (int i = 0; i < MOST; i++) {
            x[i] = random.nextFloat(Job.WIDTH - SIZE);
            y[i] = random.nextFloat(Job.HEIGHT - SIZE);
            angles[i] = random.nextFloat((float) (2 * Math.PI));
            // libGDX drops the lowest bit of a tint's alpha.
            tints[i] = (random.nextInt() | 0x80000000) & 0xFEFFFFFF;
        }
    }

    /** Returns a row of white marks with no symmetry, so that a wrong turn or flip changes the picture. */
    static Image sheet() {
        int[] pixels = new int[FRAMES * SIZE * SIZE];
        for (int i = 0; i < pixels.length; i++) {
            int column = i % SIZE;
            int row = i / (FRAMES * SIZE);
            int frame = i / SIZE % FRAMES;
            boolean inside = column > 0 && column < SIZE - 1 && row > 0 && row < SIZE - 1;
            boolean inked = inside && (column < 3 || row < 3 || row + column == frame + 4);
            pixels[i] = inked ? Colors.WHITE : 0x00FFFFFF;
        }
        return new Image(0, FRAMES * SIZE, SIZE, pixels);
    }

    void draw(Canvas canvas, int count, boolean rotated) {
        if (rotated) {
            drawRotated(canvas, count);
        } else {
            drawUpright(canvas, count);
        }
    }

    private void drawUpright(Canvas canvas, int count) {
        for (int i = 0; i < count; i++) {
            canvas.sprite(frames[i & (frames.length - 1)], x[i], y[i], SIZE, SIZE, tints[i], 0);
        }
    }

    private void drawRotated(Canvas canvas, int count) {
        for (int i = 0; i < count; i++) {
            canvas.sprite(frames[i & (frames.length - 1)], x[i], y[i], SIZE, SIZE, tints[i], angles[i]);
        }
    }

    /** Writes everything that the libGDX side needs to draw the same. */
    void save(Path file) throws IOException {
        Image sheet = sheet();
        ByteBuffer data = ByteBuffer.allocate(Integer.BYTES * (4 + sheet.argb().length + 4 * MOST));
        data.putInt(SIZE);
        data.putInt(sheet.width()).putInt(sheet.height());
        for (int pixel : sheet.argb()) {
            data.putInt(pixel);
        }
        data.putInt(MOST);
        for (int i = 0; i < MOST; i++) {
            data.putFloat((float) x[i])
                    .putFloat((float) y[i])
                    .putFloat((float) angles[i])
                    .putInt(tints[i]);
        }
        Files.write(file, data.array());
    }
}
