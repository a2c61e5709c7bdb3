package cabinet.runtime.formats;

import cabinet.api.Colors;
import cabinet.api.Sprite;
import cabinet.runtime.maps.Grid;
import cabinet.runtime.maps.GroupLayer;
import cabinet.runtime.maps.ImageLayer;
import cabinet.runtime.maps.Layer;
import cabinet.runtime.maps.LayerStyle;
import cabinet.runtime.maps.LoadedMap;
import cabinet.runtime.maps.ObjectLayer;
import cabinet.runtime.maps.Palette;
import cabinet.runtime.maps.PlacedObject;
import cabinet.runtime.maps.PropertyValues;
import cabinet.runtime.maps.TileLayer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads one map of Tiled's, and holds what the readers of its parts share. */
final class MapReader {
    private static final int MOST_CELLS = 1 << 25;
    private static final int MOST_SIDE = 1 << 16;
    /** A row costs at least as much memory as this many cells. */
    private static final int LEAST_ROW = 16;

    final Documents documents;
    final Pictures pictures;
    final Palette palette = new Palette();
    final Pieces pieces = new Pieces();
    final ObjectReader objects = new ObjectReader(this);
    final int tileWidth;
    final int tileHeight;

    private final String path;
    private final Element map;
    private final Map<String, TileSet> outsideSets = new HashMap<>();
    private final Limit layers = new Limit(1_024, "layers");
    private final Limit tileSets = new Limit(1_024, "tile sets");
    private final Limit cells = new Limit(MOST_CELLS, "cells in all its layers");
    private final Limit decodedCells = new Limit(MOST_CELLS, "cells in all its chunks");
    private final Grid grid;

    MapReader(String path, Documents documents, Pictures pictures) {
        this.path = path;
        this.documents = documents;
        this.pictures = pictures;
        map = documents.tiled(path, "map");
        map.supportOnly("orientation", "orthogonal");
        tileWidth = TileSet.side(map, "tilewidth");
        tileHeight = TileSet.side(map, "tileheight");
        grid = grid();
    }

    LoadedMap read() {
        // Sizes are checked before any picture is decoded or any cell unpacked.
        tileLayers(map).forEach(layer -> cells.use((long) Math.max(LEAST_ROW, grid.columns()) * grid.rows()));
        TileIds ids = new TileIds(map, path, this);
        LayerStyle style = new LayerStyle(
                0, 0, 1, 1, map.number("parallaxoriginx", 0), map.number("parallaxoriginy", 0), Colors.WHITE, false);
        Layer.Heading heading = new Layer.Heading("", PropertyReader.read(map, path), style, true);
        return new LoadedMap(path, grid, map.color("backgroundcolor", 0), ids.byType(), group(map, heading, ids));
    }

    /** Returns the tile set that a "tileset" element of a file holds or names. */
    TileSet tileSet(Element set, String file) {
        if (!set.has("source")) {
            tileSets.use(1);
            return Faults.in("tile set", set.text("name", ""), () -> new TileSet(set, file, this));
        }
        return outsideSets.computeIfAbsent(Documents.beside(file, set.text("source")), source -> {
            tileSets.use(1);
            return Faults.in("tile set", source, () -> new TileSet(documents.tiled(source, "tileset"), source, this));
        });
    }

    private static Stream<Element> tileLayers(Element group) {
        return Stream.concat(
                group.all("layer").stream(), group.all("group").stream().flatMap(MapReader::tileLayers));
    }

    /** An infinite map is as large as the chunks of all its layers together. */
    private Grid grid() {
        IntSummaryStatistics columns = new IntSummaryStatistics();
        IntSummaryStatistics rows = new IntSummaryStatistics();
        List<Element> chunks = tileLayers(map)
                .flatMap(layer -> layer.child("data").all("chunk").stream())
                .toList();
        for (Element part : map.flag("infinite", false) && !chunks.isEmpty() ? chunks : List.of(map)) {
            Block block = Block.of(part);
            columns.accept(block.column);
            columns.accept(block.column + block.columns);
            rows.accept(block.row);
            rows.accept(block.row + block.rows);
        }
        String order = map.text("renderorder", "right-down");
        if (!order.matches("(right|left)-(down|up)")) {
            throw Faults.unsupported("the render order \"" + order + "\"");
        }
        return new Grid(
                columns.getMin(),
                rows.getMin(),
                columns.getMax() - columns.getMin(),
                rows.getMax() - rows.getMin(),
                tileWidth,
                tileHeight,
                order.startsWith("left"),
                order.endsWith("up"));
    }

    /** The cells that a map, a layer or a chunk covers. */
    private record Block(int column, int row, int columns, int rows) {
        static Block of(Element part) {
            return new Block(
                    start(part, "x"),
                    start(part, "y"),
                    part.whole("width", 1, MOST_SIDE),
                    part.whole("height", 1, MOST_SIDE));
        }

        private static int start(Element part, String axis) {
            return part.has(axis) ? part.whole(axis, -MOST_SIDE, MOST_SIDE) : 0;
        }
    }

    private GroupLayer group(Element group, Layer.Heading heading, TileIds ids) {
        List<Layer> members = new ArrayList<>();
        for (Element layer : group.children) {
            if (List.of("layer", "objectgroup", "imagelayer", "group").contains(layer.name)) {
                layers.use(1);
                members.add(Faults.in(
                        "layer", layer.text("name", ""), () -> layer(layer, heading(layer, heading.style()), ids)));
            }
        }
        return new GroupLayer(heading, List.copyOf(members));
    }

    private Layer.Heading heading(Element layer, LayerStyle around) {
        layer.supportOnly("mode", "normal");
        PropertyValues properties = PropertyReader.read(layer, path);
        // Image layers had "x" and "y" before they had offsets.
        boolean image = layer.name.equals("imagelayer");
        LayerStyle style = new LayerStyle(
                around.offsetX() + layer.number("offsetx", image ? layer.number("x", 0) : 0),
                around.offsetY() + layer.number("offsety", image ? layer.number("y", 0) : 0),
                around.parallaxX() * layer.number("parallaxx", 1),
                around.parallaxY() * layer.number("parallaxy", 1),
                around.originX(),
                around.originY(),
                Colors.fade(product(around.tint(), layer.color("tintcolor", Colors.WHITE)), layer.number("opacity", 1)),
                properties.flag("oneWay", around.oneWay()));
        return new Layer.Heading(layer.text("name", ""), properties, style, layer.flag("visible", true));
    }

    private static int product(int color, int other) {
        int product = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 8) {
            product |= Math.round(((color >>> shift) & 0xFF) * ((other >>> shift) & 0xFF) / 255f) << shift;
        }
        return product;
    }

    private Layer layer(Element layer, Layer.Heading heading, TileIds ids) {
        return switch (layer.name) {
            case "layer" -> tiles(layer, heading, ids);
            case "objectgroup" -> objects(layer, heading, ids);
            case "imagelayer" -> image(layer, heading);
            default -> group(layer, heading, ids);
        };
    }

    private Layer tiles(Element layer, Layer.Heading heading, TileIds ids) {
        TileLayer tiles = new TileLayer(heading, grid, palette);
        Element data = layer.child("data");
        if (!map.flag("infinite", false)) {
            fill(tiles, Block.of(layer), data, data.content, ids);
        }
        for (Element chunk : data.all("chunk")) {
            fill(tiles, Block.of(chunk), data, chunk.content, ids);
        }
        return tiles;
    }

    private void fill(TileLayer layer, Block block, Element data, CharSequence text, TileIds ids) {
        decodedCells.use((long) block.columns * block.rows);
        int[] gids = CellData.decode(data, text, block.columns * block.rows);
        for (int i = 0; i < gids.length; i++) {
            if ((gids[i] & TileSet.ID) != 0) {
                layer.set(block.column + i % block.columns, block.row + i / block.columns, ids.tile(gids[i]));
            }
        }
    }

    private Layer objects(Element layer, Layer.Heading heading, TileIds ids) {
        List<Element> elements = layer.all("object");
        LayerStyle style = heading.style();
        List<PlacedObject> placed = elements.stream()
                .map(object -> objects.read(object, path, ids, style.offsetX(), style.offsetY()))
                .toList();
        boolean topDown = layer.text("draworder", "topdown").equals("topdown");
        List<PlacedObject> drawn = IntStream.range(0, placed.size())
                .boxed()
                .filter(i -> placed.get(i).tile() != null && placed.get(i).tint() >>> 24 != 0)
                .sorted(Comparator.comparingDouble(
                        i -> topDown ? elements.get(i).number("y", 0) : 0))
                .map(placed::get)
                .toList();
        return new ObjectLayer(heading, placed, drawn);
    }

    private Layer image(Element layer, Layer.Heading heading) {
        Element image = layer.child("image");
        if (image.text("source", "").isEmpty() && !image.hasChild("data")) {
            return new GroupLayer(heading, List.of());
        }
        Sprite picture = pictures.whole(Pictures.source(path, image)).sprite();
        return new ImageLayer(heading, picture, layer.flag("repeatx", false), layer.flag("repeaty", false));
    }
}
