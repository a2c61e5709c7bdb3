package cabinet.api;

/** A tile of a tile set, flipped and turned as it was placed in the map. */
public interface Tile {
    /** Returns what Tiled calls its class, or its type in older versions; {@code ""} if it has none. */
    String type();

    /** Returns the tile's custom properties. */
    MapProperties properties();

    /** Returns its picture, which has one frame unless the tile is animated. */
    Animation animation();
}
