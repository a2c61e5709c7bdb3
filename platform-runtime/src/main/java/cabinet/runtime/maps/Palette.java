package cabinet.runtime.maps;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tiles of one map, by the numbers that its cells hold. It is filled while the map is read, and then never changes. */
public final class Palette {
    private final List<MapTile> tiles = new ArrayList<>();

    /** Returns the number for the next tile. The first is 1, as 0 is an empty cell. */
    public char nextNumber() {
        if (tiles.size() == Character.MAX_VALUE) {
            throw new IllegalArgumentException("it is over the limit of 65,535 different tiles");
        }
        return (char) (tiles.size() + 1);
    }

    /** Adds a tile that has the next number, and returns it. */
    public MapTile add(MapTile tile) {
        tiles.add(tile);
        return tile;
    }

    public List<MapTile> tiles() {
        return tiles;
    }

    @Nullable
    MapTile get(char number) {
        return number == 0 || number > tiles.size() ? null : tiles.get(number - 1);
    }
}
