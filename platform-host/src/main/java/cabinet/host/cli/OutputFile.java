package cabinet.host.cli;

import static cabinet.runtime.text.Messages.message;
import static java.util.Objects.requireNonNull;

import cabinet.host.files.Disk;
import cabinet.host.files.Problems;
import cabinet.runtime.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** A file that the user asked to have written. A mistake in its path is found before the work, not after. */
final class OutputFile {
    private final Path path;
    private final Disk disk;

    /** @param input a file that it must not replace */
    OutputFile(Path path, String input) {
        this(path, input, new Disk());
    }

    OutputFile(Path path, String input, Disk disk) {
        this.path = path;
        this.disk = disk;
        Path folder = path.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(path)) {
            throw new BadInputException(message("files.output_is_folder", path));
        } else if (!Files.isDirectory(folder)) {
            throw new BadInputException(message("files.output_has_no_folder", path, folder));
        } else if (!Files.isWritable(Files.exists(path) ? path : folder)) {
            throw new BadInputException(message("files.output_denied", path));
        } else if (isSameAs(input)) {
            throw new BadInputException(message("files.output_is_script", path));
        }
    }

    private boolean isSameAs(String input) {
        try {
            return Files.isRegularFile(path) && Files.isSameFile(path, Path.of(input));
        } catch (IOException noSuchInput) {
            return false;
        }
    }

    /** If this fails, no new file is left, and an earlier one stays whole. */
    void write(byte[] bytes) {
        try {
            Path target = Files.isRegularFile(path) ? path.toRealPath() : path.toAbsolutePath();
            boolean replaceable = Files.isRegularFile(target) || !Files.exists(target, LinkOption.NOFOLLOW_LINKS);
            if (replaceable && Files.isWritable(requireNonNull(target.getParent()))) {
                disk.replace(target, bytes);
            } else {
                // A pipe or a device, or the one file that may be written in its folder.
                Files.write(path, bytes);
            }
        } catch (IOException e) {
            throw new BadInputException(Problems.explain(message("files.not_written", path), e));
        }
    }
}
