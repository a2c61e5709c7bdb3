package cabinet.runtime.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.runtime.draw.DrawList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.UnixDomainSocketAddress;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** A private folder with the socket and the frame files of one child. It is needed only until both sides have them open. */
public record ChildFolder(Path path) {
    /** A socket's whole path must stay under 104 bytes; this leaves room for our own part of it. */
    private static final int LONGEST_PARENT = 60;

    /** Names the folder to a child. On Windows, Java garbles arguments outside the ANSI code page, but not variables. */
    public static final String VARIABLE = "CABINET_CHILD_FOLDER";

    private static final String PREFIX = "cabinet";
    private static final Duration ABANDONED_AFTER = Duration.ofDays(1);
    private static final AtomicBoolean SWEPT = new AtomicBoolean();

    public static ChildFolder create() throws IOException {
        IOException failure = new IOException("no temporary folder has a short enough path");
        for (String parent : Stream.of(
                        System.getProperty("java.io.tmpdir"),
                        System.getenv("XDG_RUNTIME_DIR"),
                        "/tmp",
                        System.getProperty("user.home"))
                .filter(Objects::nonNull)
                .toList()) {
            try {
                Path absolute = Path.of(parent).toAbsolutePath();
                if (absolute.toString().getBytes(UTF_8).length <= LONGEST_PARENT) {
                    ChildFolder folder = new ChildFolder(Files.createTempDirectory(absolute, PREFIX));
                    if (!SWEPT.getAndSet(true)) {
                        Thread sweeper = new Thread(() -> sweep(absolute), "sweep");
                        sweeper.setDaemon(true);
                        sweeper.start();
                    }
                    return folder;
                }
            } catch (IOException | InvalidPathException unusable) {
                failure = new IOException("no temporary folder can be written to: " + unusable.getMessage(), unusable);
            }
        }
        throw failure;
    }

    /** Removes the folders that earlier starts left behind when they were killed. */
    public static void sweep(Path parent) {
        long limit = System.currentTimeMillis() - ABANDONED_AFTER.toMillis();
        try (Stream<Path> entries = Files.list(parent)) {
            entries.filter(entry -> String.valueOf(entry.getFileName()).matches(PREFIX + "[0-9]+"))
                    .filter(entry -> Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS))
                    .filter(entry -> entry.toFile().lastModified() < limit)
                    .forEach(entry -> new ChildFolder(entry).remove());
        } catch (IOException | UncheckedIOException unreadable) {
            LoggerFactory.getLogger(ChildFolder.class).trace("{} is not swept", parent, unreadable);
        }
    }

    public UnixDomainSocketAddress socket() {
        return UnixDomainSocketAddress.of(path.resolve("socket"));
    }

    public List<DrawList> mapLists() throws IOException {
        return List.of(DrawList.mapped(path.resolve("even")), DrawList.mapped(path.resolve("odd")));
    }

    public Path emptyJar() {
        return path.resolve("empty.jar");
    }

    /** Returns whether the folder is gone. Windows refuses while either side has the files mapped. */
    public boolean remove() {
        try {
            for (String name : List.of("socket", "empty.jar", "even", "odd")) {
                Files.deleteIfExists(path.resolve(name));
            }
            Files.deleteIfExists(path);
            return true;
        } catch (IOException inUse) {
            LoggerFactory.getLogger(ChildFolder.class).trace("{} stays for now", path, inUse);
            return false;
        }
    }
}
