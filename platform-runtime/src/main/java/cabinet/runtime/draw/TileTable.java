package cabinet.runtime.draw;

import cabinet.runtime.maps.MapTile;
import cabinet.runtime.maps.Palette;
import java.util.List;

/** What is drawn for each tile of a palette, in arrays, which a frame reads several times faster than objects. */
final class TileTable {
    /** For each tile, the bit of its sheet's place in {@link #images}; none for an empty cell. */
    final long[] sheets;
    /** For each tile, 1 if it is flipped in x, plus 2 if in y, plus 4 times its kind of quad. */
    final int[] forms;

    final long[] regions;
    final int[] images = new int[Long.SIZE];

    private final MapTile[] animated;
    private int imageCount;
    private boolean complete = true;

    TileTable(Palette palette) {
        List<MapTile> tiles = palette.tiles();
        sheets = new long[tiles.size() + 1];
        forms = new int[sheets.length];
        regions = new long[sheets.length];
        tiles.forEach(tile -> enter(tile, 0));
        animated = tiles.stream().filter(MapTile::animated).toArray(MapTile[]::new);
    }

    /** Sets the animated tiles to their frames at a time. Returns false if the table has no room for all the sheets. */
    boolean advanceTo(double seconds) {
        for (MapTile tile : animated) {
            enter(tile, seconds);
        }
        return complete;
    }

    private void enter(MapTile tile, double seconds) {
        ImageSprite sprite = (ImageSprite) tile.animation().at(seconds);
        int sheet = 0;
        while (sheet < imageCount && images[sheet] != sprite.imageId) {
            sheet++;
        }
        if (sheet == images.length) {
            complete = false;
            return;
        }
        images[sheet] = sprite.imageId;
        imageCount = Math.max(imageCount, sheet + 1);
        sheets[tile.number()] = 1L << sheet;
        forms[tile.number()] = (sprite.flipX ? 1 : 0) | (sprite.flipY ? 2 : 0) | sprite.kind << 2;
        regions[tile.number()] = sprite.packedRegion;
    }
}
