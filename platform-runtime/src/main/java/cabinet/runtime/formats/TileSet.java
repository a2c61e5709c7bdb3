package cabinet.runtime.formats;

import static cabinet.runtime.formats.Faults.fault;

import cabinet.api.Sprite;
import cabinet.runtime.draw.Image;
import cabinet.runtime.maps.Frames;
import cabinet.runtime.maps.MapTile;
import cabinet.runtime.maps.Piece;
import cabinet.runtime.maps.PropertyValues;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A tile set, which makes each tile when it is first asked for with its flips. */
final class TileSet {
    static final int FLIP_X = 1 << 31;
    static final int FLIP_Y = 1 << 30;
    static final int TRANSPOSE = 1 << 29;
    /** The fourth flag turns hexagons, and may be left over in a map that has been converted. */
    static final int ID = (1 << 28) - 1;

    private final Element set;
    private final String file;
    private final MapReader map;
    private final Map<Integer, Element> described = new TreeMap<>();
    private final Map<Integer, Region> separate = new HashMap<>();
    private final Map<Integer, MapTile> made = new HashMap<>();
    private final @Nullable Region sheet;
    private final boolean solid;
    private final Element offset;

    TileSet(Element set, String file, MapReader map) {
        this.set = set;
        this.file = file;
        this.map = map;
        set.supportOnly("fillmode", "stretch");
        offset = set.child("tileoffset");
        solid = PropertyReader.read(set, file).flag("solid", true);
        for (Element tile : set.all("tile")) {
            described.put(tile.whole("id", 0, ID), tile);
        }
        sheet = set.hasChild("image") ? map.pictures.whole(Pictures.source(file, set.child("image"))) : null;
        if (sheet == null) {
            collectPictures();
        } else if (set.count("columns") != 0 && set.count("columns") != fitting(sheet.width(), "tilewidth")) {
            throw fault(
                    "it was saved with %d columns, but its picture now has %d; open it and its maps in Tiled, and save them again",
                    set.count("columns"), fitting(sheet.width(), "tilewidth"));
        }
    }

    private void collectPictures() {
        Map<Pictures.Source, List<Integer>> users = new LinkedHashMap<>();
        described.forEach((id, tile) -> {
            if (tile.hasChild("image")) {
                users.computeIfAbsent(Pictures.source(file, tile.child("image")), unused -> new ArrayList<>())
                        .add(id);
            }
        });
        Iterator<Region> regions =
                map.pictures.collection(List.copyOf(users.keySet())).iterator();
        for (List<Integer> ids : users.values()) {
            Region whole = regions.next();
            for (int id : ids) {
                Element tile = description(id);
                int width = tile.has("width") ? side(tile, "width") : whole.width();
                int height = tile.has("height") ? side(tile, "height") : whole.height();
                separate.put(id, whole.part(tile.count("x"), tile.count("y"), width, height));
            }
        }
    }

    static int side(Element element, String attribute) {
        return element.whole(attribute, 1, Image.MAX_SIDE);
    }

    private int fitting(int pixels, String tileSide) {
        return (int) Math.max(
                0,
                ((long) pixels - set.count("margin") + set.count("spacing"))
                        / ((long) side(set, tileSide) + set.count("spacing")));
    }

    private Element description(int id) {
        return described.getOrDefault(id, new Element("tile"));
    }

    /** Adds the tiles that have a class, where that is still free. */
    void index(Map<String, MapTile> types) {
        described.forEach((id, tile) -> {
            if (!ObjectReader.typeOf(tile).isEmpty() && region(id) != null) {
                types.computeIfAbsent(ObjectReader.typeOf(tile), unused -> tile(id));
            }
        });
    }

    /** Returns the part of a tile object's width and of its height that lies left of and above its position. */
    double[] anchor() {
        String alignment = set.text("objectalignment", "unspecified").replace("unspecified", "bottomleft");
        return new double[] {
            alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5,
            alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5
        };
    }

    /** Returns a tile by its number in this set, with flips in the top bits. */
    MapTile tile(int flippedId) {
        MapTile tile = made.get(flippedId);
        if (tile == null) {
            tile = Faults.in("tile set", set.text("name", ""), () -> make(flippedId & ID, flippedId));
            made.put(flippedId, tile);
        }
        return tile;
    }

    private MapTile make(int id, int flips) {
        Element tile = description(id);
        Region region = existing(id);
        boolean stretched = set.text("tilerendersize", "tile").equals("grid");
        double scaleX = stretched ? (double) map.tileWidth / region.width() : 1;
        double scaleY = stretched ? (double) map.tileHeight / region.height() : 1;
        boolean transposed = (flips & TRANSPOSE) != 0;
        double width = transposed ? region.height() * scaleY : region.width() * scaleX;
        double height = transposed ? region.width() * scaleX : region.height() * scaleY;
        double left = offset.number("x", 0) * scaleX;
        double bottom = offset.number("y", 0) * scaleY;

        int signX = (flips & FLIP_X) == 0 ? 1 : -1;
        int signY = (flips & FLIP_Y) == 0 ? 1 : -1;
        double dx = signX > 0 ? left : left + width;
        double dy = signY > 0 ? bottom - height : bottom;
        Transform flipping =
                transposed ? new Transform(0, signY, signX, 0, dx, dy) : new Transform(signX, 0, 0, signY, dx, dy);
        PropertyValues properties = PropertyReader.read(tile, file);
        Piece[] pieces = map.pieces.transformed(
                shapes(tile, properties, region),
                flipping.after(scaleX, scaleY, 0, 0),
                properties.flag("oneWay", false));
        return map.palette.add(new MapTile(
                map.palette.nextNumber(),
                ObjectReader.typeOf(tile),
                properties,
                animation(tile, id, flips),
                tile.hasChild("animation"),
                left,
                bottom - height,
                left + width,
                bottom,
                pieces));
    }

    private Piece[] shapes(Element tile, PropertyValues properties, Region region) {
        List<Element> drawn = tile.child("objectgroup").all("object");
        if (!properties.flag("solid", solid || !drawn.isEmpty())) {
            return Pieces.NONE;
        } else if (drawn.isEmpty()) {
            return map.pieces.inside(ObjectReader.box(region.width(), region.height()), false);
        }
        return drawn.stream()
                .flatMap(shape ->
                        Arrays.stream(map.objects.readShape(shape, file).pieces()))
                .toArray(Piece[]::new);
    }

    private Frames animation(Element tile, int id, int flips) {
        List<Sprite> sprites = new ArrayList<>();
        List<Integer> millis = new ArrayList<>();
        for (Element frame : tile.child("animation").all("frame")) {
            sprites.add(sprite(frame.whole("tileid", 0, ID), flips));
            millis.add(Math.max(1, frame.count("duration")));
            if (frame.count("duration") == 0) {
                // Tiled stays on a frame that has no duration.
                return new Frames(sprites, millis, sprites.size());
            }
        }
        return sprites.isEmpty()
                ? new Frames(List.of(sprite(id, flips)), List.of(1), 0)
                : new Frames(sprites, millis, 0);
    }

    private Sprite sprite(int id, int flips) {
        Sprite sprite = ((flips & TRANSPOSE) == 0 ? existing(id) : map.pictures.transposed(existing(id))).sprite();
        Sprite mirrored = (flips & FLIP_X) == 0 ? sprite : sprite.flippedX();
        return (flips & FLIP_Y) == 0 ? mirrored : mirrored.flippedY();
    }

    private Region existing(int id) {
        Region region = region(id);
        if (region == null) {
            throw fault("there is no picture for tile %d", id);
        }
        return region;
    }

    private @Nullable Region region(int id) {
        if (sheet == null) {
            return separate.get(id);
        }
        int columns = fitting(sheet.width(), "tilewidth");
        if (id >= columns * fitting(sheet.height(), "tileheight")) {
            return null;
        }
        int width = side(set, "tilewidth");
        int height = side(set, "tileheight");
        int margin = set.count("margin");
        int spacing = set.count("spacing");
        return sheet.part(
                margin + id % columns * (width + spacing), margin + id / columns * (height + spacing), width, height);
    }
}
