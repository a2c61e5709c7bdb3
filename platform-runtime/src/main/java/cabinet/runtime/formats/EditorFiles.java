package cabinet.runtime.formats;

import cabinet.api.Animation;
import cabinet.api.TileMap;
import cabinet.runtime.maps.LoadedMap;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The maps and sprite sheets of one plugin, each read once. For one thread at a time. */
public final class EditorFiles {
    private final AssetFiles files;
    private final Pictures pictures;
    private final Map<String, LoadedMap> maps = new HashMap<>();
    private final Map<String, AsepriteSheet> sheets = new HashMap<>();

    public EditorFiles(AssetFiles files) {
        this.files = files;
        pictures = new Pictures(files);
    }

    /** Returns a new copy of a map. */
    public TileMap tiles(String path) throws IOException {
        return checked(() -> maps.computeIfAbsent(
                        path, unused -> new MapReader(path, new Documents(files), pictures).read())
                .copy());
    }

    /** Returns the frames under a tag of a sheet, or all of them if the tag is null. */
    public Animation animation(String path, @Nullable String tag) throws IOException {
        return checked(() -> sheets.computeIfAbsent(
                        path, unused -> new AsepriteSheet(path, new Documents(files), pictures))
                .animation(tag));
    }

    private static <T> T checked(Supplier<T> reading) throws IOException {
        try {
            return reading.get();
        } catch (IllegalArgumentException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
