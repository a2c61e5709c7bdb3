package cabinet.host.author.export;

import static cabinet.runtime.text.Messages.message;
import static java.util.Objects.requireNonNull;

import cabinet.host.files.Disk;
import cabinet.host.files.Home;
import cabinet.host.files.ScratchFolder;
import cabinet.host.plugins.Product;
import cabinet.runtime.text.BadInputException;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The folder that a game is exported to. An export is two entries in it, the script that starts the game and {@link #FILES}.
 * They are made in a hidden draft and renamed when whole, and whatever else the author has put beside them stays.
 */
public final class ExportFolder {
    static final String FILES = "game.files";
    private static final String DRAFT = ".exporting";

    private final Path folder;

    interface Content {
        void writeTo(Path draft) throws IOException;
    }

    /** @throws BadInputException unless it is missing, empty or an earlier export */
    public ExportFolder(Path folder) throws IOException {
        this.folder = folder.toAbsolutePath().normalize();
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(folder)) {
            throw new BadInputException(message("export.is_file", folder));
        } else if (earlierEntries().isEmpty() && entries(folder).stream().anyMatch(entry -> !entry.endsWith(DRAFT))) {
            throw new BadInputException(message("export.not_ours", folder));
        }
    }

    private List<Path> earlierEntries() {
        return Product.in(folder.resolve(FILES)).onlyGame().map(Home::fileName).stream()
                .flatMap(script -> Stream.of(script, script + TargetSystem.WINDOWS.scriptExtension, FILES))
                .map(folder::resolve)
                .filter(Files::exists)
                .toList();
    }

    private static List<Path> entries(Path parent) throws IOException {
        if (!Files.isDirectory(parent)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(parent)) {
            return entries.toList();
        }
    }

    void replace(Content content) throws IOException {
        Path work = folder.resolve(DRAFT);
        Path made = work;
        while (!Files.exists(requireNonNull(made.getParent()))) {
            made = made.getParent();
        }
        Disk.deleteIfPossible(work);
        try (ScratchFolder unfinished = ScratchFolder.at(made)) {
            Path draft = Files.createDirectories(work.resolve("new"));
            content.writeTo(draft);
            swapIn(draft, Files.createDirectory(work.resolve("old")));
            if (!made.equals(work)) {
                unfinished.keep();
                Disk.deleteIfPossible(work);
            }
        }
    }

    /** If one move fails, as when Windows is running the earlier export, those before it are taken back. */
    private void swapIn(Path draft, Path old) throws IOException {
        List<Map.Entry<Path, Path>> moves = new ArrayList<>();
        earlierEntries().forEach(entry -> moves.add(Map.entry(entry, old.resolve(Disk.name(entry)))));
        entries(draft).forEach(entry -> moves.add(Map.entry(entry, folder.resolve(Disk.name(entry)))));
        for (int done = 0; done < moves.size(); done++) {
            try {
                Files.move(moves.get(done).getKey(), moves.get(done).getValue());
            } catch (IOException e) {
                for (Map.Entry<Path, Path> move : Lists.reverse(moves.subList(0, done))) {
                    Files.move(move.getValue(), move.getKey());
                }
                throw e;
            }
        }
    }
}
