package cabinet.host.author.export;

import cabinet.runtime.text.BadInputException;
import cabinet.runtime.text.Ids;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A system that a game can be exported for. Its id names its folder in {@code lib/natives}. */
public enum TargetSystem {
    LINUX("Linux", ""),
    WINDOWS("Windows", ".cmd"),
    MACOS("Mac", "");

    final String sqliteFolder;
    final String scriptExtension;

    TargetSystem(String sqliteFolder, String scriptExtension) {
        this.sqliteFolder = sqliteFolder;
        this.scriptExtension = scriptExtension;
    }

    public static TargetSystem running() {
        return named(System.getProperty("os.name"));
    }

    /** From a name as Java gives it, at run time or in a JDK's release file. */
    static TargetSystem named(String name) {
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") || name.equals("Darwin") ? MACOS : LINUX;
    }

    /** @throws BadInputException listing the ids */
    public static TargetSystem withId(String id) {
        List<String> ids = Stream.of(values()).map(Ids::of).toList();
        int index = ids.indexOf(id.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw BadInputException.unknown("system", id, ids);
        }
        return values()[index];
    }
}
