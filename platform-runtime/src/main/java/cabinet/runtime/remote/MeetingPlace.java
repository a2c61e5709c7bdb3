package cabinet.runtime.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.runtime.draw.DrawList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.UnixDomainSocketAddress;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** A private folder with the socket and the frame files of one child. It is needed only until both sides have them open. */
record MeetingPlace(Path folder) {
    /** A socket's whole path must stay under 104 bytes; this leaves room for our own part of it. */
    private static final int LONGEST_PARENT = 60;

    static MeetingPlace create() throws IOException {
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
                    return new MeetingPlace(Files.createTempDirectory(absolute, "cabinet"));
                }
            } catch (IOException | InvalidPathException unusable) {
                failure = new IOException("no temporary folder can be written to: " + unusable.getMessage(), unusable);
            }
        }
        throw failure;
    }

    UnixDomainSocketAddress socket() {
        return UnixDomainSocketAddress.of(folder.resolve("socket"));
    }

    List<DrawList> mapLists() throws IOException {
        return List.of(DrawList.mapped(folder.resolve("even")), DrawList.mapped(folder.resolve("odd")));
    }

    Path emptyJar() {
        return folder.resolve("empty.jar");
    }

    /** Windows refuses while the files are mapped, so both sides try. */
    void remove() {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.deleteIfExists(file);
            }
            Files.delete(folder);
        } catch (IOException | UncheckedIOException goneOrInUse) {
            LoggerFactory.getLogger(MeetingPlace.class).trace("{} stays for now", folder, goneOrInUse);
        }
    }
}
