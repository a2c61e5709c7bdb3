package cabinet.host.author.export;

import java.util.Optional;
import java.util.stream.Stream;

/** A processor that Cabinet has native code for. Its id names its folder in {@code lib/natives}. */
enum Processor {
    X64("x86_64"),
    ARM64("aarch64");

    final String sqliteFolder;

    Processor(String sqliteFolder) {
        this.sqliteFolder = sqliteFolder;
    }

    /** From the name in a JDK's release file. */
    static Optional<Processor> named(String name) {
        return Stream.of(values())
                .filter(each -> each.sqliteFolder.equals(name.equals("amd64") ? "x86_64" : name))
                .findFirst();
    }
}
