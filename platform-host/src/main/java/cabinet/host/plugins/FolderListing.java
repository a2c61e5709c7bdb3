package cabinet.host.plugins;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Lists the files in plugin folders that are meant to be plugins. */
final class FolderListing {
    private FolderListing() {}

    /**
     * By folder, then by name. A folder that is missing, unreadable or the same as an earlier one adds nothing, and a file
     * in a folder's place stands for itself.
     */
    static Map<Path, FileStamp> of(List<Path> folders) {
        Map<Path, FileStamp> files = new LinkedHashMap<>();
        Set<Path> visited = new HashSet<>();
        for (Path folder : folders) {
            for (Path file :
                    isCandidate(folder) && Files.isRegularFile(folder) ? Set.of(folder) : candidates(folder, visited)) {
                FileStamp stamp = FileStamp.of(file);
                if (stamp != null) {
                    files.put(file, stamp);
                }
            }
        }
        return files;
    }

    private static Set<Path> candidates(Path folder, Set<Path> visited) {
        Set<Path> sorted = new TreeSet<>();
        try (var files = Files.newDirectoryStream(folder, FolderListing::isCandidate)) {
            if (visited.add(folder.toRealPath())) {
                files.forEach(sorted::add);
            }
            return sorted;
        } catch (IOException | DirectoryIteratorException missing) {
            return Set.of();
        }
    }

    private static boolean isCandidate(Path file) {
        return !String.valueOf(file.getFileName()).startsWith(".")
                && (hasExtension(file, ".jar") || hasExtension(file, ".zip"));
    }

    static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }
}
