package cabinet.host.files;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.slf4j.LoggerFactory;

/** Writes files so that a kill or a full disk leaves the old content or the new, never a part. */
public class Disk {
    private static final String DRAFT = ".draft";
    private static final Duration DRAFT_LIFE = Duration.ofHours(1);

    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public final void replace(Path file, byte[] bytes) throws IOException {
        replace(file, out -> out.write(bytes));
    }

    public final void replace(Path file, Content content) throws IOException {
        Path folder = requireNonNull(file.getParent());
        createFolder(folder);
        Path draft = folder.resolve(
                "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + DRAFT);
        try {
            try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
                copyPermissions(file, draft);
                content.writeTo(stream(channel, file));
                channel.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        flush(folder);
    }

    /** A failure may leave a part of the bytes at the file's end. */
    public final void append(Path file, byte[] bytes) throws IOException {
        try (FileChannel channel = FileChannel.open(file, CREATE, APPEND)) {
            stream(channel, file).write(bytes);
        }
    }

    /** Every byte on its way to a file passes through here, which is where tests fill the disk. */
    protected OutputStream stream(FileChannel channel, Path file) {
        return Channels.newOutputStream(channel);
    }

    /** Unlike {@link Files#createDirectories} on Java 17, accepts a link to a folder. */
    public static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }

    /** What a folder holds, or nothing if there is no folder. Drafts that a kill left long ago are removed. */
    public static List<Path> list(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
                for (Path entry : entries) {
                    String name = name(entry);
                    if (!name.startsWith(".")) {
                        files.add(entry);
                    } else if (name.endsWith(DRAFT)) {
                        removeIfAbandoned(entry);
                    }
                }
            }
        }
        return files;
    }

    public static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    private static void removeIfAbandoned(Path draft) {
        try {
            if (Files.getLastModifiedTime(draft).toInstant().plus(DRAFT_LIFE).isBefore(Instant.now())) {
                Files.delete(draft);
            }
        } catch (IOException goneOrReadOnly) {
            // A draft that stays does no harm.
        }
    }

    private static void copyPermissions(Path from, Path to) {
        try {
            if (Files.exists(from) && Files.getFileAttributeView(from, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
            }
        } catch (IOException unsupported) {
            // A memory stick has no permissions to keep.
        }
    }

    /** Makes a rename outlast a power cut. */
    private static void flush(Path folder) {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder.
        }
    }

    /** Deletes a file, or a folder with all that it holds. What is in use stays. */
    public static void deleteIfPossible(Path place) {
        try {
            MoreFiles.deleteRecursively(place, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (IOException e) {
            LoggerFactory.getLogger(Disk.class).debug("{} is not deleted", place, e);
        }
    }
}
