package cabinet.runtime.font;

import com.google.common.base.Suppliers;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** The fonts installed on this computer. None is looked at until a character turns up that Inter lacks. */
final class SystemFonts {
    static final List<String> USUAL_FOLDERS = List.of(
            "/usr/share/fonts",
            "/usr/local/share/fonts",
            "/run/host/fonts",
            "/run/current-system/sw/share/X11/fonts",
            System.getProperty("user.home") + "/.local/share/fonts",
            System.getProperty("user.home") + "/.fonts",
            "/System/Library/Fonts",
            "/Library/Fonts",
            System.getProperty("user.home") + "/Library/Fonts",
            System.getenv().getOrDefault("SystemRoot", "/Windows") + "/Fonts",
            System.getProperty("user.home") + "/AppData/Local/Microsoft/Windows/Fonts");

    private static final int MAX_DEPTH = 6;
    private static final int MAX_FONTS = 400;

    /** File names of sans-serif families, best first. Japanese ones lead, since they decide the look of kanji. */
    private static final List<String> PREFERRED = List.of(
            "notosanscjk",
            "notosansjp",
            "sourcehansans",
            "mplus1-",
            "yugoth",
            "meiryo",
            "msgothic",
            "角",
            "hiragino sans",
            "ipagp",
            "takaopgothic",
            "vl-pgothic",
            "msyh",
            "pingfang",
            "malgun",
            "applesdgothic",
            "nanumgothic",
            "wqy",
            "droidsansfallback",
            "segoeui",
            "seguisym",
            "nirmala",
            "leelaw",
            "dejavusans.",
            "dejavusans-",
            "notosans",
            "arial unicode",
            "apple symbols");

    /** Names of styles that sit badly beside Inter. */
    private static final Pattern UNSUITED =
            Pattern.compile("italic|oblique|thin|light|black|heavy|extra|semi|medium|condensed|mono|code|serif");

    /** The last-resort font claims every character. */
    private static final Pattern USABLE = Pattern.compile("(?i)(?!.*lastresort).*\\.(ttf|otf|ttc|otc)");

    /** Best first, with files of the same rank together. They are ranked by name, as opening thousands takes seconds. */
    private final Supplier<Collection<List<File>>> ranks;

    private final Map<File, Optional<Typeface>> opened = new HashMap<>();

    SystemFonts(List<String> folders) {
        ranks = Suppliers.memoize(() -> folders.stream()
                .flatMap(folder -> filesIn(new File(folder), MAX_DEPTH))
                .filter(file -> USABLE.matcher(file.getName()).matches() && file.isFile())
                .sorted(Comparator.comparingInt(SystemFonts::rank).thenComparing(Comparator.naturalOrder()))
                .limit(MAX_FONTS)
                .collect(Collectors.groupingBy(SystemFonts::rank, TreeMap::new, Collectors.toList()))
                .values());
    }

    /** Finds the best family that has a character, in the weight nearest to a {@link Typeface#weight}. */
    Optional<Typeface> covering(int codePoint, int weight) {
        return ranks.get().stream()
                .map(files -> files.stream()
                        .flatMap(file -> opened.computeIfAbsent(file, SystemFonts::open).stream())
                        .filter(face -> face.indexOf(codePoint) != 0)
                        .min(Comparator.comparingInt(face -> Math.abs(face.weight() - weight))))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private static int rank(File file) {
        String name = file.getName().toLowerCase(Locale.ROOT);
        int family = 0;
        while (family < PREFERRED.size() && !name.contains(PREFERRED.get(family))) {
            family++;
        }
        return UNSUITED.matcher(name).find() ? PREFERRED.size() + 1 + family : family;
    }

    /** Unlike {@code Files.walk}, this goes on past a folder that is absent or forbidden. */
    private static Stream<File> filesIn(File place, int depth) {
        File[] entries = depth > 0 ? place.listFiles() : null;
        return entries == null ? Stream.of(place) : Stream.of(entries).flatMap(entry -> filesIn(entry, depth - 1));
    }

    /** Mapping a font costs only the pages of the glyphs that are used. */
    private static Optional<Typeface> open(File file) {
        try (FileChannel channel = FileChannel.open(file.toPath())) {
            return Optional.ofNullable(Typeface.open(channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size())));
        } catch (IOException | IllegalArgumentException e) {
            LoggerFactory.getLogger(SystemFonts.class).debug("Cannot read the font {}", file, e);
            return Optional.empty();
        }
    }
}
