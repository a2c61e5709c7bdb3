package cabinet.runtime.formats;

import cabinet.runtime.draw.Image;
import cabinet.runtime.draw.ImageSprite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The sheets that maps and animations draw from. Separate pictures are put on shared sheets, to save draw calls. */
final class Pictures {
    /** A PNG file, and the colour that is transparent in it or -1. */
    record Source(String path, int colorKey) {}

    private static final int SHEET_SIDE = 2048;
    /** Keeps a shrunken picture from taking colour from its neighbours. */
    private static final int GAP = 2;

    private final AssetFiles files;
    private final Map<List<Source>, List<Region>> collections = new HashMap<>();
    private final Map<Integer, ImageSprite> transposed = new HashMap<>();

    Pictures(AssetFiles files) {
        this.files = files;
    }

    static Limit pixelLimit() {
        return new Limit(Image.MAX_SIDE * Image.MAX_SIDE, "pixels");
    }

    /** Returns what an "image" element in a file names. */
    static Source source(String file, Element image) {
        if (image.hasChild("data")) {
            throw Faults.unsupported("pictures that are embedded in a map or tile set");
        }
        int key = image.text("trans", "").isEmpty() ? -1 : image.color("trans", 0) & 0xFFFFFF;
        return new Source(Documents.beside(file, image.text("source")), key);
    }

    Region whole(Source source) {
        ImageSprite sheet = Faults.in("picture", source.path(), () -> files.sheet(source.path(), source.colorKey()));
        return new Region(sheet, 0, 0, sheet.width(), sheet.height());
    }

    Image pixels(Source source) {
        return Faults.in("picture", source.path(), () -> files.pixels(source.path(), source.colorKey()));
    }

    List<Region> collection(List<Source> sources) {
        return collections.computeIfAbsent(sources, unused -> {
            Limit limit = pixelLimit();
            List<Image> images = new ArrayList<>();
            for (Source source : sources) {
                Image image = pixels(source);
                limit.use(image.argb().length);
                images.add(image);
            }
            return pack(images);
        });
    }

    /** Returns a region with its rows and columns exchanged. A quad that is turned instead has soft edges, and so seams. */
    Region transposed(Region region) {
        Image image = region.sheet().image();
        ImageSprite sheet = transposed.computeIfAbsent(image.id(), unused -> {
            int[] pixels = new int[image.argb().length];
            Arrays.setAll(pixels, i -> image.argb()[i % image.height() * image.width() + i / image.height()]);
            return files.keep(image.height(), image.width(), pixels);
        });
        return new Region(sheet, region.y(), region.x(), region.height(), region.width());
    }

    /** Puts images on as few sheets as it can, in rows from the tallest down, and returns where each one is. */
    List<Region> pack(List<Image> images) {
        record Spot(int index, int x, int y) {}
        List<Integer> order = IntStream.range(0, images.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> -images.get(i).height()))
                .toList();
        Region[] regions = new Region[images.size()];
        for (int next = 0; next < order.size(); ) {
            List<Spot> spots = new ArrayList<>();
            int width = 0;
            int height = 0;
            for (int x = 0, y = 0; next < order.size(); next++) {
                Image image = images.get(order.get(next));
                if (x > 0 && x + image.width() > SHEET_SIDE) {
                    x = 0;
                    y = height + GAP;
                }
                if (y > 0 && y + image.height() > SHEET_SIDE) {
                    break;
                }
                spots.add(new Spot(order.get(next), x, y));
                width = Math.max(width, x + image.width());
                height = Math.max(height, y + image.height());
                x += image.width() + GAP;
            }
            int[] pixels = new int[width * height];
            for (Spot spot : spots) {
                Image image = images.get(spot.index);
                for (int row = 0; row < image.height(); row++) {
                    System.arraycopy(
                            image.argb(), row * image.width(), pixels, (spot.y + row) * width + spot.x, image.width());
                }
            }
            ImageSprite sheet = files.keep(width, height, pixels);
            for (Spot spot : spots) {
                Image image = images.get(spot.index);
                regions[spot.index] = new Region(sheet, spot.x, spot.y, image.width(), image.height());
            }
        }
        return List.of(regions);
    }
}
