package cabinet.host.records;

import static cabinet.runtime.text.Messages.message;

import cabinet.host.files.Disk;
import cabinet.host.files.ExplainedException;
import cabinet.host.files.Home;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;

/**
 * Loads SQLite's native code from a copy in the cache. Left to itself, the driver unpacks it anew at each start, leaves
 * it behind after a kill, and fails where the temporary folder is noexec.
 */
final class SqliteLibrary {
    private static final String FOLDER_PROPERTY = "org.sqlite.lib.path";

    private SqliteLibrary() {}

    static synchronized void load(Home home, Disk disk) throws IOException {
        if (System.getProperty(FOLDER_PROPERTY) == null) {
            unpack(home, disk);
        }
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception | LinkageError e) {
            throw new ExplainedException(message("records.no_sqlite"), e);
        }
    }

    private static void unpack(Home home, Disk disk) {
        String system = System.getProperty("os.name").split(" ")[0] + "-" + System.getProperty("os.arch");
        Path folder = home.cache().resolve("sqlite-" + SQLiteJDBCLoader.getVersion() + "-" + system);
        String name = LibraryLoaderUtil.getNativeLibName();
        try {
            if (!Files.exists(folder.resolve(name))) {
                String resource = LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name;
                try (InputStream in = SQLiteJDBCLoader.class.getResourceAsStream(resource)) {
                    if (in == null) {
                        return;
                    }
                    disk.replace(folder.resolve(name), in::transferTo);
                }
            }
            System.setProperty(FOLDER_PROPERTY, folder.toString());
        } catch (IOException readOnlyCache) {
            // The driver falls back on the temporary folder.
        }
    }
}
