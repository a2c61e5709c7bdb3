package cabinet.runtime.formats;

import static cabinet.runtime.formats.Faults.fault;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Opens the XML and JSON files of one map or sheet, within limits that they share. */
final class Documents {
    static final int MOST_MEGABYTES = 64;
    static final int MOST_DEPTH = 64;

    private final AssetFiles files;
    private final Limit bytes = new Limit(MOST_MEGABYTES << 20, "bytes of XML and JSON");
    private final Limit values = new Limit(1_000_000, "elements and attributes");

    Documents(AssetFiles files) {
        this.files = files;
    }

    /** Opens a file of Tiled's, in either format, which must hold a "map", a "tileset" or a "template". */
    Element tiled(String path, String kind) {
        Element root = switch (path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "tmx", "tsx", "tx", "xml" -> Xml.parse(read(path), values);
            case "tmj", "tsj", "tj", "json" -> TiledJson.asXml(json(path));
            default ->
                throw fault("its name does not end as one of Tiled's XML or JSON files does, such as .tmx or .tmj");
        };
        if (!root.name.equals(kind)) {
            throw fault("it is not a %s of Tiled's", kind);
        }
        return root;
    }

    Element json(String path) {
        try {
            return Json.parse(read(path), values);
        } catch (IOException e) {
            throw fault("the JSON is damaged: %s", String.valueOf(e.getMessage()));
        }
    }

    private byte[] read(String path) {
        try {
            byte[] content = files.read(path, MOST_MEGABYTES);
            bytes.use(content.length);
            return content;
        } catch (IOException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** Returns the path from the jar's root of a file that another names. */
    static String beside(String file, String reference) {
        String path = resolve(file, reference);
        if (path == null) {
            throw fault(
                    "\"%s\" lies outside the jar; keep it under src/main/resources, and name it by a relative path",
                    reference);
        }
        return path;
    }

    /** Does {@link #beside}, but returns null for what lies outside the jar. */
    static @Nullable String resolve(String file, String reference) {
        String relative = reference.replace('\\', '/');
        if (relative.startsWith("/") || relative.contains(":")) {
            return null;
        }
        Deque<String> names = new ArrayDeque<>();
        for (String name : (file.substring(0, file.lastIndexOf('/') + 1) + relative).split("/")) {
            if (name.equals("..")) {
                if (names.pollLast() == null) {
                    return null;
                }
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return String.join("/", names);
    }
}
