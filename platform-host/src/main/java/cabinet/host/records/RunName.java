package cabinet.host.records;

import cabinet.host.files.Disk;
import cabinet.host.files.Home;
import cabinet.runtime.journal.Header;
import cabinet.runtime.text.Ids;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/**
 * What a run is called from its start: its unfinished file, its replay and its row share the name, so that each can
 * tell whether the others exist. A game's names sort by date.
 */
public record RunName(String game, String name) {
    static final String REPLAY = ".cabinet";
    public static final String UNFINISHED = ".run";

    private static final Pattern GENERATED = Pattern.compile("[0-9]{8}-[0-9]{6}-[0-9]{3}-.+-[0-9a-f]{8}");

    public static RunName fresh(Header header) {
        String started = DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS", Locale.ROOT)
                .format(Instant.ofEpochMilli(header.startedAt()).atOffset(ZoneOffset.UTC));
        String unique = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt());
        return new RunName(header.game(), started + "-" + header.mode() + "-" + unique);
    }

    /** Whether it has the form that Cabinet gives to names. */
    boolean isGenerated() {
        return GENERATED.matcher(name).matches();
    }

    /** The runs that have a file with this ending in their game's folder under the root, oldest first. */
    public static List<RunName> list(Path root, String game, String ending) throws IOException {
        return Disk.list(root.resolve(Home.fileName(game))).stream()
                .map(Disk::name)
                .filter(file -> file.endsWith(ending))
                .sorted()
                .map(file -> new RunName(game, file.substring(0, file.length() - ending.length())))
                .toList();
    }

    /** The games that have a folder under the root. */
    public static List<String> games(Path root) throws IOException {
        return Disk.list(root).stream()
                .map(folder -> Disk.name(folder).replace("~", ""))
                .filter(Ids::isValid)
                .distinct()
                .sorted()
                .toList();
    }

    public Path replay(Home home) {
        return in(home.replays(), REPLAY);
    }

    public Path unfinished(Home home) {
        return in(home.unfinishedRuns(), UNFINISHED);
    }

    public Path crashNote(Home home) {
        return in(home.unfinishedRuns(), ".crash");
    }

    public String lock() {
        return "run " + game + "/" + name;
    }

    private Path in(Path root, String ending) {
        return root.resolve(Home.fileName(game)).resolve(name + ending);
    }
}
