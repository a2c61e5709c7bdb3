package cabinet.runtime.testkit;

import static java.util.Objects.requireNonNull;

import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.ImageLineHelper;
import ar.com.hjg.pngj.ImageLineInt;
import ar.com.hjg.pngj.PngWriter;
import cabinet.runtime.assets.Png;
import cabinet.runtime.draw.Image;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;

/** Compares a frame with a PNG file. */
final class StoredPicture {
    /** Of 255, for the rounding of other releases and processors. */
    private static final int TOLERANCE = 8;

    private StoredPicture() {}

    static void assertMatches(Image frame, Path file) throws IOException {
        if (!Files.exists(file)) {
            write(frame, file);
            throw new AssertionError("There was no " + file
                    + ", so this frame is now stored there. Look at it, and run the test again.");
        }
        Image stored = Png.decode(0, Files.readAllBytes(file));
        Path actual =
                file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.png)?$", ".actual.png"));
        Files.deleteIfExists(actual);
        String difference = difference(stored, frame);
        if (!difference.isEmpty()) {
            write(frame, actual);
            throw new AssertionError("The frame is not like " + file + ": " + difference + ". It is in " + actual
                    + "; if it is right, put it in the other's place.");
        }
    }

    private static String difference(Image stored, Image frame) {
        if (stored.width() != frame.width() || stored.height() != frame.height()) {
            return "it measures " + frame.width() + " by " + frame.height() + ", not " + stored.width() + " by "
                    + stored.height();
        }
        IntSummaryStatistics differing = IntStream.range(0, frame.argb().length)
                .filter(i -> differs(stored.argb()[i], frame.argb()[i]))
                .summaryStatistics();
        return differing.getCount() == 0
                ? ""
                : differing.getCount() + " pixels differ, the first at " + differing.getMin() % frame.width() + ", "
                        + differing.getMin() / frame.width();
    }

    private static boolean differs(int one, int other) {
        return IntStream.of(0, 8, 16)
                .anyMatch(shift -> Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)) > TOLERANCE);
    }

    private static void write(Image frame, Path file) throws IOException {
        Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
        ImageInfo info = new ImageInfo(frame.width(), frame.height(), 8, false);
        try (OutputStream out = Files.newOutputStream(file)) {
            PngWriter png = new PngWriter(out, info);
            ImageLineInt line = new ImageLineInt(info);
            for (int i = 0; i < frame.argb().length; i++) {
                ImageLineHelper.setPixelRGB8(line, i % frame.width(), frame.argb()[i]);
                if ((i + 1) % frame.width() == 0) {
                    png.writeRow(line);
                }
            }
            png.end();
        }
    }
}
