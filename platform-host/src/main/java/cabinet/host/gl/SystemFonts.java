package cabinet.host.gl;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The fonts installed on this computer. None is looked at until a character turns up that Inter lacks. */
final class SystemFonts {
    private static final int MAX_DEPTH = 6;
    private static final int MAX_FONTS = 400;

    private final @Nullable List<Path> folders;
    private final Map<Boolean, List<Path>> ranked = new HashMap<>();
    private final Map<Path, Optional<Typeface>> opened = new HashMap<>();

    /** Searches the given folders, or with null the usual ones of each system. */
    SystemFonts(@Nullable List<Path> folders) {
        this.folders = folders;
    }

    @Nullable
    Typeface covering(int codePoint, boolean heavy) {
        for (Path file : ranked.computeIfAbsent(heavy, this::rank)) {
            Typeface face = opened.computeIfAbsent(file, SystemFonts::open).orElse(null);
            if (face != null && face.indexOf(codePoint) != 0) {
                return face;
            }
        }
        return null;
    }

    private List<Path> rank(boolean heavy) {
        Map<Path, Integer> ranks = new HashMap<>();
        for (Path folder : folders == null ? usualFolders() : folders) {
            for (Path file : list(folder)) {
                String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
                if (FontNames.isUsable(name)) {
                    ranks.put(file, FontNames.rank(name, heavy));
                }
            }
        }
        return ranks.entrySet().stream()
                .sorted(Map.Entry.<Path, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .limit(MAX_FONTS)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static List<Path> usualFolders() {
        String home = System.getProperty("user.home");
        List<Path> usual = new ArrayList<>();
        for (String folder : List.of(
                "/usr/share/fonts",
                "/usr/local/share/fonts",
                "/run/host/fonts",
                "/run/current-system/sw/share/X11/fonts",
                home + "/.local/share/fonts",
                home + "/.fonts",
                "/System/Library/Fonts",
                "/Library/Fonts",
                home + "/Library/Fonts",
                System.getenv().getOrDefault("SystemRoot", "/Windows") + "/Fonts",
                home + "/AppData/Local/Microsoft/Windows/Fonts")) {
            try {
                usual.add(Path.of(folder));
            } catch (InvalidPathException e) {
                skipped(folder, e);
            }
        }
        return usual;
    }

    private static List<Path> list(Path folder) {
        List<Path> files = new ArrayList<>();
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (attributes.isRegularFile()) {
                        files.add(file);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException absentOrForbidden) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            skipped(folder, e);
        }
        return files;
    }

    /** Mapping a font costs only the pages of the glyphs that are used. */
    private static Optional<Typeface> open(Path file) {
        try (FileChannel channel = FileChannel.open(file)) {
            return Optional.ofNullable(Typeface.open(channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size())));
        } catch (IOException | IllegalArgumentException e) {
            skipped(file, e);
            return Optional.empty();
        }
    }

    private static void skipped(Object place, Exception cause) {
        LoggerFactory.getLogger(SystemFonts.class).debug("Cannot read fonts from {}", place, cause);
    }
}
