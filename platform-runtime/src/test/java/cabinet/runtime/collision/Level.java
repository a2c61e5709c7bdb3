package cabinet.runtime.collision;

import cabinet.api.Colors;
import cabinet.api.MapLayer;
import cabinet.api.Polygon;
import cabinet.api.Terrain;
import cabinet.runtime.draw.Image;
import cabinet.runtime.draw.ImageSprite;
import cabinet.runtime.maps.Frames;
import cabinet.runtime.maps.Layer;
import cabinet.runtime.maps.LayerStyle;
import cabinet.runtime.maps.MapTile;
import cabinet.runtime.maps.Palette;
import cabinet.runtime.maps.Piece;
import cabinet.runtime.maps.PropertyValues;
import cabinet.runtime.maps.TileLayer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Layers of 16-unit cells, drawn in text. */
final class Level {
    private static final PropertyValues NONE = new PropertyValues(Map.of(), null);
    private static final Palette PALETTE = new Palette();
    private static final Map<Character, MapTile> TILES = Map.of(
            '#', tile(false, 0, 0, 16, 0, 16, 16, 0, 16),
            '/', tile(false, 0, 16, 16, 0, 16, 16),
            'L', tile(false, 0, 0, 16, 16, 0, 16),
            'a', tile(false, 0, 16, 16, 8, 16, 16),
            'b', tile(false, 0, 8, 16, 0, 16, 16, 0, 16),
            'c', tile(false, 0, 0, 16, 8, 16, 16, 0, 16),
            'd', tile(false, 0, 8, 16, 16, 0, 16),
            'V', tile(false, 0, 0, 16, 0, 16, 16),
            '-', tile(true, 0, 0, 16, 0, 16, 4, 0, 4),
            's', tile(true, 0, 16, 16, 0));

    private Level() {}

    private static MapTile tile(boolean oneWay, double... corners) {
        Frames picture = new Frames(List.of(new ImageSprite(new Image(0, 1, 1, new int[1]))), List.of(1), 0);
        Piece[] pieces = {new Piece(Polygon.around(corners).placed(0, -16, 0), oneWay)};
        return PALETTE.add(new MapTile(PALETTE.nextNumber(), "", NONE, picture, false, 0, -16, 16, 0, pieces));
    }

    static MapLayer of(String... rows) {
        LayerStyle style = new LayerStyle(0, 0, 1, 1, 0, 0, Colors.WHITE, false);
        int columns = Arrays.stream(rows).mapToInt(String::length).max().orElseThrow();
        MapLayer layer = new TileLayer(
                new Layer.Heading("", NONE, style, true),
                new cabinet.runtime.maps.Grid(0, 0, columns, rows.length, 16, 16, false, false),
                PALETTE);
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length(); column++) {
                layer.set(column, row, TILES.get(rows[row].charAt(column)));
            }
        }
        return layer;
    }

    static Terrain terrain(String... rows) {
        return new Terrain(of(rows));
    }
}
