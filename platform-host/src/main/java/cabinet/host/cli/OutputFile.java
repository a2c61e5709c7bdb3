package cabinet.host.cli;

import static java.util.Objects.requireNonNull;

import cabinet.runtime.text.BadInputException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A file that the user asked to have written. A mistake in its path is found before the work, not after. */
final class OutputFile {
    private final Path path;

    /** @param input a file that it must not replace */
    OutputFile(Path path, String input) {
        this.path = path;
        Path folder = path.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(path)) {
            throw refusal("it is a folder");
        } else if (!Files.isDirectory(folder)) {
            throw refusal("there is no folder " + folder);
        } else if (!Files.isWritable(Files.exists(path) ? path : folder)) {
            throw refusal("permission denied");
        } else if (isSameAs(input)) {
            throw refusal("it is the script");
        }
    }

    private boolean isSameAs(String input) {
        try {
            return Files.isRegularFile(path) && Files.isSameFile(path, Path.of(input));
        } catch (IOException noSuchInput) {
            return false;
        }
    }

    /** An earlier file of that name stays whole if this fails. */
    void write(byte[] bytes) {
        try {
            if (Files.isRegularFile(path)
                    && Files.isWritable(requireNonNull(path.toRealPath().getParent()))) {
                replace(path.toRealPath(), bytes);
            } else {
                Files.write(path, bytes);
            }
        } catch (IOException e) {
            throw refusal(
                    e instanceof FileSystemException known && known.getReason() != null
                            ? known.getReason()
                            : e.toString());
        }
    }

    private static void replace(Path file, byte[] bytes) throws IOException {
        Path draft = file.resolveSibling(".cabinet-" + ProcessHandle.current().pid());
        try {
            Files.move(Files.write(draft, bytes), file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private BadInputException refusal(String why) {
        return new BadInputException("Cannot write " + path + ": " + why + ".");
    }
}
