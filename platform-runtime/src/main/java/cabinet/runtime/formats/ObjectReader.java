package cabinet.runtime.formats;

import static cabinet.runtime.formats.Faults.fault;

import cabinet.api.Colors;
import cabinet.runtime.maps.MapTile;
import cabinet.runtime.maps.Piece;
import cabinet.runtime.maps.PlacedObject;
import cabinet.runtime.maps.PropertyValues;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the objects of a map, and the shapes of its tiles. */
final class ObjectReader {
    private static final int MOST_POINTS = 4_096;
    private static final int ELLIPSE_POINTS = 32;
    private static final List<String> KINDS = List.of("ellipse", "point", "polygon", "polyline", "text", "capsule");

    private record Template(Element object, TileIds ids, Map<String, String> properties) {}

    private final MapReader map;
    private final Map<String, Template> templates = new HashMap<>();
    private final Limit points = new Limit(1_000_000, "points in objects");

    ObjectReader(MapReader map) {
        this.map = map;
    }

    /** Tiled 1.9 saves as "class" what the versions before and after it save as "type". */
    static String typeOf(Element element) {
        return element.text("class", element.text("type", ""));
    }

    static double[] box(double width, double height) {
        return new double[] {0, 0, width, 0, width, height, 0, height};
    }

    /** Reads a shape from the collision editor, which is never a tile. */
    PlacedObject readShape(Element shape, String file) {
        if (shape.has("gid")
                || (shape.has("template") && templateOf(shape, file).object().has("gid"))) {
            throw Faults.unsupported("tile objects among a tile's collision shapes");
        }
        return read(shape, file, new TileIds(new Element(""), file, map), 0, 0);
    }

    PlacedObject read(Element own, String file, TileIds ids, double offsetX, double offsetY) {
        return Faults.in("object", own.text("name", "").isEmpty() ? own.text("id", "") : own.text("name"), () -> {
            Template template = own.has("template") ? templateOf(own, file) : new Template(own, ids, Map.of());
            Element object = new Element("object");
            for (String name : List.of(
                    "id",
                    "name",
                    "type",
                    "class",
                    "x",
                    "y",
                    "width",
                    "height",
                    "rotation",
                    "gid",
                    "visible",
                    "opacity")) {
                Element from = own.has(name) ? own : template.object();
                if (from.has(name)) {
                    object.attributes.put(name, from.text(name));
                }
            }
            Element kind = kindOf(own).or(() -> kindOf(template.object())).orElse(new Element("rectangle"));
            Transform placing = Transform.turning(
                    object.number("rotation", 0), offsetX + object.number("x", 0), offsetY + object.number("y", 0));
            TileIds owner = own.has("gid") ? ids : template.ids();
            int gid = object.has("gid") ? CellData.decode(new Element("data"), object.text("gid"), 1)[0] : 0;
            MapTile tile = gid == 0 ? null : owner.tile(gid & ~TileSet.TRANSPOSE);
            PropertyValues inherited =
                    new PropertyValues(template.properties(), tile == null ? null : tile.properties());
            PropertyValues properties = new PropertyValues(propertiesOf(own, file), inherited);
            return tile == null
                    ? shaped(object, kind, placing, properties)
                    : pictured(object, tile, owner.setOf(gid).anchor(), placing, properties);
        });
    }

    private static Map<String, String> propertiesOf(Element object, String file) {
        Map<String, String> values =
                new HashMap<>(PropertyReader.read(object, file).values());
        if (object.hasChild("text")) {
            values.putIfAbsent("text", object.child("text").content.toString());
        }
        return values;
    }

    private static Optional<Element> kindOf(Element object) {
        return object.children.stream()
                .filter(child -> KINDS.contains(child.name))
                .findFirst();
    }

    private Template templateOf(Element object, String file) {
        String path = Documents.beside(file, object.text("template"));
        Template template = templates.get(path);
        if (template == null) {
            template = Faults.in("template", path, () -> {
                Element root = map.documents.tiled(path, "template");
                Element shared = root.child("object");
                return new Template(shared, new TileIds(root, path, map), propertiesOf(shared, path));
            });
            templates.put(path, template);
        }
        return template;
    }

    private PlacedObject shaped(Element object, Element kind, Transform placing, PropertyValues properties) {
        double width = object.number("width", 0);
        double height = object.number("height", 0);
        double[] outline = placing.apply(
                switch (kind.name) {
                    case "polygon", "polyline" -> pointsOf(kind);
                    case "ellipse" -> ellipse(width / 2, height / 2);
                    case "point" -> new double[2];
                    case "capsule" -> throw Faults.unsupported("capsules");
                    default -> box(width, height);
                });
        points.use(outline.length / 2);
        boolean oneWay = properties.flag("oneWay", false);
        boolean line = kind.name.equals("polyline");
        boolean solid = properties.flag("solid", true)
                && !kind.name.equals("text")
                && (line || kind.name.equals("polygon") || width != 0 || height != 0);
        Piece[] pieces =
                !solid ? Pieces.NONE : line ? map.pieces.along(outline, oneWay) : map.pieces.inside(outline, oneWay);
        boolean round = kind.name.equals("ellipse") && width == height;
        double[] extremes = outline;
        if (round) {
            double[] center = placing.apply(new double[] {width / 2, width / 2});
            extremes = new double[] {
                center[0] - width / 2, center[1] - width / 2, center[0] + width / 2, center[1] + width / 2
            };
        }
        return placed(object, outline, extremes, round, null, properties, pieces);
    }

    private PlacedObject pictured(
            Element object, MapTile tile, double[] anchor, Transform placing, PropertyValues properties) {
        double tileWidth = tile.right() - tile.left();
        double tileHeight = tile.bottom() - tile.top();
        double width = object.number("width", 0) == 0 ? tileWidth : object.number("width", 0);
        double height = object.number("height", 0) == 0 ? tileHeight : object.number("height", 0);
        if (width < 0 || height < 0) {
            throw Faults.unsupported("tile objects of a negative size; flip them instead");
        }
        Transform fromTile =
                placing.after(width / tileWidth, height / tileHeight, -anchor[0] * width, (1 - anchor[1]) * height);
        double[] outline = fromTile.after(1, 1, tile.left(), tile.top()).apply(box(tileWidth, tileHeight));
        Piece[] pieces = properties.flag("solid", true)
                ? map.pieces.transformed(tile.pieces(), fromTile, properties.flag("oneWay", false))
                : Pieces.NONE;
        return placed(object, outline, outline, false, tile, properties, pieces);
    }

    private static PlacedObject placed(
            Element object,
            double[] outline,
            double[] extremes,
            boolean round,
            @Nullable MapTile tile,
            PropertyValues properties,
            Piece[] pieces) {
        DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
        DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
        for (int i = 0; i < extremes.length; i += 2) {
            xs.accept(extremes[i]);
            ys.accept(extremes[i + 1]);
        }
        String type = typeOf(object).isEmpty() && tile != null ? tile.type() : typeOf(object);
        int tint = Colors.fade(Colors.WHITE, object.flag("visible", true) ? object.number("opacity", 1) : 0);
        return new PlacedObject(
                object.count("id"),
                object.text("name", ""),
                type,
                xs.getMin(),
                ys.getMin(),
                xs.getMax() - xs.getMin(),
                ys.getMax() - ys.getMin(),
                StrictMath.toRadians(object.number("rotation", 0)),
                outline,
                round,
                tile,
                tint,
                properties,
                pieces);
    }

    private static double[] pointsOf(Element kind) {
        String[] numbers = kind.text("points", kind.content.toString()).strip().split("[,\\s]+", 2 * MOST_POINTS + 2);
        new Limit(MOST_POINTS, "points in one object").use(numbers.length / 2);
        if (numbers.length % 2 != 0) {
            throw fault("its points are not pairs of numbers");
        }
        return Arrays.stream(numbers)
                .mapToDouble(number -> PropertyValues.parseNumber("points", number))
                .toArray();
    }

    private static double[] ellipse(double radiusX, double radiusY) {
        return IntStream.range(0, ELLIPSE_POINTS)
                .mapToObj(
                        i -> Transform.turning(i * 360.0 / ELLIPSE_POINTS, 1, 1).apply(new double[] {1, 0}))
                .flatMapToDouble(point -> DoubleStream.of(point[0] * radiusX, point[1] * radiusY))
                .toArray();
    }
}
