package cabinet.benchmarks.drawing;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import javax.imageio.ImageIO;

/** Writes the maps that every contender reads: three layers, of which the first is full, the next half and the last a tenth. */
final class MapFiles {
    static final int SMALL = 100;
    static final int LARGE = 1_000;
    static final int TILE = 16;
    private static final int TILES_ACROSS = 16;

    private MapFiles() {}

    static void write(Path folder) throws IOException {
        Random random = new Random(1);
        int side = TILE * TILES_ACROSS;
        BufferedImage sheet = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        // Noise with holes, so that a wrong tile, place or order changes nearly every pixel.
        sheet.setRGB(
                0,
                0,
                side,
                side,
                random.ints((long) side * side)
                        .map(color -> color % 4 == 0 ? 0 : color | 0xFF000000)
                        .toArray(),
                0,
                side);
        try (OutputStream out = Files.newOutputStream(folder.resolve("sheet.png"))) {
            ImageIO.write(sheet, "png", out);
        }
        for (int cells : List.of(SMALL, LARGE)) {
            String layers = DoubleStream.of(1, 0.5, 0.1)
                    .mapToObj(filled -> layer(cells, filled, random))
                    .collect(Collectors.joining());
            Files.writeString(folder.resolve(cells + ".tmx"), """
                    <map orientation="orthogonal" width="%d" height="%1$d" tilewidth="%d" tileheight="%2$d">
                    <tileset firstgid="1" name="sheet" tilewidth="%2$d" tileheight="%2$d"><image source="sheet.png"/></tileset>
                    %s</map>""".formatted(cells, TILE, layers));
        }
    }

    private static String layer(int cells, double filled, Random random) {
        String data = random.doubles((long) cells * cells)
                .mapToObj(roll ->
                        Integer.toString(roll < filled ? 1 + (int) (roll / filled * TILES_ACROSS * TILES_ACROSS) : 0))
                .collect(Collectors.joining(","));
        return "<layer width='%d' height='%1$d'><data encoding='csv'>%s</data></layer>".formatted(cells, data);
    }
}
