package cabinet.runtime.formats;

import static cabinet.runtime.formats.Faults.fault;

import cabinet.runtime.maps.MapTile;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The tile sets of a map or a template, by the first of the global ids that each takes up. */
final class TileIds {
    private final NavigableMap<Integer, TileSet> sets = new TreeMap<>();

    TileIds(Element owner, String file, MapReader map) {
        for (Element set : owner.all("tileset")) {
            sets.put(set.whole("firstgid", 1, TileSet.ID), map.tileSet(set, file));
        }
    }

    TileSet setOf(int gid) {
        return entry(gid).getValue();
    }

    MapTile tile(int gid) {
        Map.Entry<Integer, TileSet> entry = entry(gid);
        return entry.getValue().tile(gid - entry.getKey());
    }

    private Map.Entry<Integer, TileSet> entry(int gid) {
        Map.Entry<Integer, TileSet> entry = sets.floorEntry(gid & TileSet.ID);
        if (entry == null) {
            throw fault("tile %d belongs to no tile set", gid & TileSet.ID);
        }
        return entry;
    }

    Map<String, MapTile> byType() {
        Map<String, MapTile> types = new TreeMap<>();
        sets.values().forEach(set -> set.index(types));
        return types;
    }
}
