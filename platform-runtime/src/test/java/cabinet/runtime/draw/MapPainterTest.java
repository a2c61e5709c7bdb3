package cabinet.runtime.draw;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import cabinet.api.Canvas;
import cabinet.api.Colors;
import cabinet.api.MapLayer;
import cabinet.api.TileMap;
import cabinet.runtime.assets.JarAssets;
import cabinet.runtime.formats.MapFolder;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapPainterTest {
    private final MapFolder folder;
    private final DrawList list = DrawList.local();
    private double seconds;

    MapPainterTest(@TempDir Path path) {
        folder = new MapFolder(path);
    }

    private RecordingCanvas canvas(int width, int height) {
        return new RecordingCanvas(width, height, new FontPainter(true)) {
            @Override
            public double secondsSince(long tick) {
                return seconds;
            }
        };
    }

    private List<Described> draw(int width, int height, Consumer<Canvas> drawing) {
        RecordingCanvas canvas = canvas(width, height);
        canvas.begin(list);
        drawing.accept(canvas);
        canvas.end();
        return list.describe();
    }

    /** Returns the pixels of the sprites over black, as {@code 0xRRGGBB}. */
    private int[] rasterised(List<Image> images, int width, int height) {
        List<Described> shapes = list.describe();
        int[] pixels = new int[width * height];
        IntBuffer quads = list.quads();
        for (int quad = 0; quad < shapes.size(); quad++) {
            Described.Source source = requireNonNull(shapes.get(quad).source());
            Image image = images.get(source.image());
            double across = Quad.right(quads, quad) - Quad.left(quads, quad);
            double down = Quad.bottom(quads, quad) - Quad.top(quads, quad);
            double cos = Math.cos(Quad.angle(quads, quad));
            double sin = Math.sin(Quad.angle(quads, quad));
            for (int i = 0; i < pixels.length; i++) {
                int row = i / width;
                double x = i % width + 0.5 - Quad.left(quads, quad) - across / 2;
                double y = row + 0.5 - Quad.top(quads, quad) - down / 2;
                double u = (x * cos + y * sin) / across + 0.5;
                double v = (y * cos - x * sin) / down + 0.5;
                if (u >= 0 && u < 1 && v >= 0 && v < 1) {
                    int texelX = (char) source.region() + (int) (u * (char) (source.region() >> 32));
                    int texelY = (char) (source.region() >> 16) + (int) (v * (char) (source.region() >> 48));
                    pixels[i] = over(pixels[i], image.argb()[texelY * image.width() + texelX], Quad.color(quads, quad));
                }
            }
        }
        return pixels;
    }

    private static int over(int beneath, int texel, int tint) {
        double alpha = (texel >>> 24) * (tint >>> 24) / (255.0 * 255);
        int result = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            double tinted = ((texel >> shift) & 0xFF) * ((tint >> shift) & 0xFF) / 255.0;
            result |= (int) Math.round(tinted * alpha + ((beneath >> shift) & 0xFF) * (1 - alpha)) << shift;
        }
        return result;
    }

    @ParameterizedTest
    @CsvSource({
        "xml.tmx, cells, 0",
        "csv.tmx, cells, 0",
        "base64.tmx, cells, 0",
        "zlib.tmx, cells, 0",
        "gzip.tmx, cells, 0",
        "zstd.tmx, cells, 0",
        "csv.tmj, cells, 0",
        "base64.tmj, cells, 0",
        "zstd.tmj, cells, 0",
        "infinite.tmx, infinite, 0",
        "infinite.tmj, infinite, 0",
        "scene.tmx, scene, 0",
        "scene.tmj, scene, 0",
        "scene.tmx, scene-later, 0.15",
        "scene.tmj, scene-later, 0.45"
    })
    void aMapLooksAsTiledDrawsIt(String file, String picture, double age) throws IOException {
        JarAssets assets = folder.assets();
        TileMap map = assets.tiles("maps/" + file);
        Image expected = ((ImageSprite) assets.sprite("maps/" + picture + ".png")).image();
        seconds = age;
        draw(map.width(), map.height(), canvas -> {
            canvas.translate(-map.left(), -map.top());
            canvas.tiles(map);
        });
        int[] actual = rasterised(assets.images(), map.width(), map.height());
        for (int i = 0; i < actual.length; i++) {
            int wanted = over(0, expected.argb()[i / map.width() * expected.width() + i % map.width()], Colors.WHITE);
            for (int shift = 0; shift < 24; shift += 8) {
                if (Math.abs(((actual[i] >> shift) & 0xFF) - ((wanted >> shift) & 0xFF)) > 3) {
                    fail("The pixel at %d, %d is %06X, not %06X", i % map.width(), i / map.width(), actual[i], wanted);
                }
            }
        }
    }

    @Test
    void whatIsLeftOutCannotBeSeen() throws IOException {
        JarAssets assets = folder.assets();
        TileMap map = assets.tiles("maps/scene.tmx");
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            double x = random.nextDouble(-20, 100);
            double y = random.nextDouble(-20, 80);
            double angle = round % 2 * random.nextDouble();
            double scaleX = round % 3 == 0 ? -1 : 2;
            Consumer<Canvas> drawing = canvas -> {
                canvas.rotate(angle);
                canvas.scale(scaleX, 1);
                canvas.translate(-x, -y);
                canvas.tiles(map);
            };
            draw(20, 12, drawing);
            int[] culled = rasterised(assets.images(), 20, 12);
            draw(200, 200, drawing);
            assertThat(culled).isEqualTo(rasterised(assets.images(), 20, 12));
        }
    }

    private TileMap field(int side) throws IOException {
        // Plain, transposed and animated tiles by turns.
        String cells = "1,536870914,4,".repeat(side * side / 3);
        return folder.with("maps/field.tmx", """
                <map width="%d" height="%1$d" tilewidth="8" tileheight="8"><tileset firstgid="1" source="sheet.tsx"/>
                <tileset firstgid="9" source="props.tsx"/>
                <layer width="%1$d" height="%1$d" offsetx="0.3"><data encoding="csv">%s</data></layer></map>""".formatted(side, cells)).tiles("maps/field.tmx");
    }

    @Test
    void neighboursShareTheirEdgesAndEachSheetIsOneRun() throws IOException {
        TileMap map = field(600);
        List<Described> shapes = draw(1000, 180, canvas -> {
            canvas.camera(4001.37, 3999.11, 1.73);
            canvas.tiles(map);
        });
        Set<Float> across = new HashSet<>();
        Set<Float> down = new HashSet<>();
        for (int i = 0; i < shapes.size(); i++) {
            across.addAll(List.of(Quad.left(list.quads(), i), Quad.right(list.quads(), i)));
            down.addAll(List.of(Quad.top(list.quads(), i), Quad.bottom(list.quads(), i)));
        }
        assertThat(shapes).hasSize((across.size() - 1) * (down.size() - 1)).hasSizeLessThanOrEqualTo(74 * 15);
        assertThat(list.runCount()).isEqualTo(2);
    }

    @Test
    void aTileOfAnotherSizeOutOfViewChangesNothing() throws IOException {
        TileMap map = field(120);
        seconds = 0.15;
        List<Described> before = draw(700, 20, canvas -> canvas.tiles(map));
        map.layer("").set(100, 100, map.tile("tree"));
        assertThat(draw(700, 20, canvas -> canvas.tiles(map))).containsAll(before);
    }

    @Test
    void aMapOfVeryManySheetsIsDrawnWhole() throws IOException {
        String sets = IntStream.range(0, 70)
                .mapToObj(i -> """
                <tileset firstgid="%d" tilewidth="8" tileheight="8"><image source="art/sheet.png" trans="%06d"/></tileset>""".formatted(1 + 8 * i, i))
                .collect(Collectors.joining());
        String cells = IntStream.range(0, 70).mapToObj(i -> 1 + 8 * i + ",").collect(Collectors.joining());
        TileMap map = folder.with("maps/many.tmx", """
                <map width="70" height="1" tilewidth="8" tileheight="8">%s<layer width="70" height="1"><data>%s</data></layer></map>""".formatted(sets, cells)).tiles("maps/many.tmx");
        assertThat(draw(560, 8, canvas -> canvas.tiles(map))).hasSize(70);
    }

    @Test
    void aTileSetCanBeStretchedToTheGrid() throws IOException {
        MapLayer props = folder.edited("maps/props.tsx", "name=\"props\"", "tilerendersize='grid'")
                .tiles("maps/scene.tmx")
                .layer("props");
        assertThat(draw(80, 64, canvas -> canvas.tiles(props)))
                .isNotEmpty()
                .allSatisfy(tile -> assertThat(tile.width()).isCloseTo(8, within(1e-4)));
    }

    @Test
    void anImageCollectionIsOneRun() throws IOException {
        MapLayer props = folder.edited(
                        "maps/scene.tmx", "(?s)(name=\"props\".*?csv\">).*?<", "$1" + "9,12,".repeat(40) + "<")
                .tiles("maps/scene.tmx")
                .layer("props");
        assertThat(draw(80, 64, canvas -> canvas.tiles(props))).hasSize(80);
        assertThat(list.runCount()).isOne();
    }

    @Test
    void parallaxMultipliesThroughGroupsAndRestsAtItsOrigin() throws IOException {
        TileMap map = folder.assets().tiles("maps/objects.tmx");
        map.remove(map.object("crate"));
        Described resting = draw(1000, 1000, canvas -> {
                    canvas.camera(20, 10, 1);
                    canvas.tiles(map.layer("far"));
                })
                .get(0);
        Described moved = draw(1000, 1000, canvas -> {
                    canvas.camera(120, 110, 1);
                    canvas.tiles(map.layer("far"));
                })
                .get(0);
        assertThat(List.of(resting.x(), resting.y())).containsExactly(180.0 - 20 + 500, 224.0 - 10 + 500);
        assertThat(List.of(moved.x(), moved.y())).containsExactly(resting.x() - 25, resting.y());
    }

    @Test
    void aHiddenLayerCanBeShown() throws IOException {
        MapLayer layer = folder.assets().tiles("maps/scene.tmx").layer("hidden");
        assertThat(draw(80, 64, canvas -> canvas.tiles(layer))).isEmpty();
        layer.setVisible(true);
        assertThat(draw(80, 64, canvas -> canvas.tiles(layer))).hasSize(80);
    }

    @Test
    void drawingAllocatesNothing() throws IOException {
        TileMap map = folder.assets().tiles("maps/scene.tmx");
        RecordingCanvas canvas = canvas(80, 64);
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 5; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            canvas.begin(list);
            canvas.tiles(map);
            canvas.end();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
