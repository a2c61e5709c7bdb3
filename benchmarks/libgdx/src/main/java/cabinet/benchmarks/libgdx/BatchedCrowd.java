package cabinet.benchmarks.libgdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Matrix4;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** The crowd that Cabinet's side wrote, drawn with SpriteBatch. Tints are packed beforehand, its fastest way. */
final class BatchedCrowd implements Scene {
    private final SpriteBatch batch = new SpriteBatch();

    private final int size;
    private final TextureRegion[] regions;
    private final float[] x;
    private final float[] y;
    private final float[] degrees;
    private final float[] tints;

    BatchedCrowd(Path file, int width, int height) throws IOException {
        ByteBuffer data = ByteBuffer.wrap(Files.readAllBytes(file));
        batch.setProjectionMatrix(new Matrix4().setToOrtho(0, width, height, 0, 0, 1));
        size = data.getInt();
        regions = TextureRegion.split(readSheet(data), size, size)[0];
        for (TextureRegion region : regions) {
            region.flip(false, true);
        }
        int count = data.getInt();
        x = new float[count];
        y = new float[count];
        degrees = new float[count];
        tints = new float[count];
        Color tint = new Color();
        for (int i = 0; i < count; i++) {
            x[i] = data.getFloat();
            y[i] = data.getFloat();
            degrees[i] = (float) Math.toDegrees(data.getFloat());
            Color.argb8888ToColor(tint, data.getInt());
            tints[i] = tint.toFloatBits();
        }
    }

    private static Texture readSheet(ByteBuffer data) {
        Pixmap pixels = new Pixmap(data.getInt(), data.getInt(), Pixmap.Format.RGBA8888);
        pixels.setBlending(Pixmap.Blending.None);
        for (int i = 0; i < pixels.getWidth() * pixels.getHeight(); i++) {
            pixels.drawPixel(i % pixels.getWidth(), i / pixels.getWidth(), Integer.rotateLeft(data.getInt(), 8));
        }
        Texture sheet = new Texture(pixels);
        sheet.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        return sheet;
    }

    @Override
    public void draw(int count, int rotated) {
        batch.begin();
        if (rotated == 1) {
            drawRotated(count);
        } else {
            drawUpright(count);
        }
        batch.end();
    }

    private void drawUpright(int count) {
        for (int i = 0; i < count; i++) {
            batch.setPackedColor(tints[i]);
            batch.draw(regions[i & (regions.length - 1)], x[i], y[i], size, size);
        }
    }

    private void drawRotated(int count) {
        float half = size / 2f;
        for (int i = 0; i < count; i++) {
            batch.setPackedColor(tints[i]);
            batch.draw(regions[i & (regions.length - 1)], x[i], y[i], half, half, size, size, 1, 1, degrees[i]);
        }
    }
}
