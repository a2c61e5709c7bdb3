package cabinet.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A layer of tiles or of objects, an image layer, or a group. The methods for cells throw unless it is one of tiles. */
public interface MapLayer {
    /** Returns the layer's custom properties. */
    MapProperties properties();

    /** Shows or hides the layer. A hidden layer is not drawn, but still counts in a {@link Terrain}. */
    void setVisible(boolean visible);

    /** Returns the objects of this layer, or of all the layers in this group, in the file's order. */
    List<MapObject> objects();

    /** Returns the column at an x in the map, minding the layer's offset. It may lie outside the map. */
    int columnAt(double x);

    /** Returns the row at a y in the map, minding the layer's offset. It may lie outside the map. */
    int rowAt(double y);

    /** Returns the tile in a cell, or null if the cell is empty or outside the map. */
    @Nullable
    Tile get(int column, int row);

    /** Returns the tile in the cell at a point, or null if the cell is empty or outside the map. */
    default @Nullable Tile at(double x, double y) {
        return get(columnAt(x), rowAt(y));
    }

    /** Puts one of this map's tiles in a cell inside the map, or empties the cell. Drawing and terrains follow at once. */
    void set(int column, int row, @Nullable Tile tile);
}
