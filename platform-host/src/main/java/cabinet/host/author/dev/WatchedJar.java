package cabinet.host.author.dev;

import static cabinet.runtime.text.Messages.message;

import cabinet.host.files.ScratchFolder;
import cabinet.host.plugins.JarInspection;
import cabinet.runtime.failure.Reason;
import cabinet.runtime.text.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A jar that another build tool writes. While it is missing or half written, its last whole version counts. */
public final class WatchedJar implements JarSource {
    private final Path file;
    private final Consumer<String> log;
    private final ScratchFolder scratch;
    private final Path lastWhole;
    private @Nullable FileVersion examined;
    private int versions;
    private boolean whole;

    /** @throws BadInputException if there is no such file */
    public WatchedJar(Path file, Consumer<String> log) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(message("dev.no_jar", file));
        }
        this.file = file;
        this.log = log;
        scratch = new ScratchFolder("cabinet-dev");
        lastWhole = scratch.path().resolve("whole.jar");
    }

    @Override
    public Path origin() {
        return file;
    }

    @Override
    public Object look() {
        try {
            FileVersion found = new FileVersion(Files.readAttributes(file, BasicFileAttributes.class));
            if (!found.equals(examined)) {
                // The copy is what gets judged, as the tool may go on writing the file.
                Path copy = Files.copy(file, scratch.path().resolve("copy.jar"), StandardCopyOption.REPLACE_EXISTING);
                examined = found;
                requireWhole(copy);
                Files.move(copy, lastWhole, StandardCopyOption.REPLACE_EXISTING);
                versions++;
                whole = true;
            }
        } catch (IOException unfinished) {
            if (whole) {
                log.accept(message("dev.not_whole", file));
            }
            whole = false;
        }
        return versions;
    }

    /** A tool that writes over the old jar leaves its directory at the end, so the entries' checksums are compared too. */
    private static void requireWhole(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
                    in.transferTo(OutputStream.nullOutputStream());
                    if (in.getChecksum().getValue() != entry.getCrc()) {
                        throw new IOException(entry.getName());
                    }
                }
            }
        }
    }

    @Override
    public void write(Path jar) throws Problem, IOException {
        if (versions == 0) {
            throw new Problem(message("dev.not_whole", file), List.of());
        }
        Reason unusable = JarInspection.of(Files.copy(lastWhole, jar)).problem();
        if (unusable != null) {
            throw new Problem(unusable.about(file.toString()), List.of());
        }
    }

    @Override
    public void close() {
        scratch.close();
    }
}
