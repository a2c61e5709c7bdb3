package cabinet.host.plugins;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * What tells, without reading a file, that it is as it was.
 *
 * @param modified in nanoseconds since 1970
 * @param changed the same for its inode, where there is one: it shows a copy in place that keeps size and time
 */
record FileStamp(long size, long modified, long changed) {
    /** Of a link that leads nowhere, or a file that cannot be looked at. */
    static final FileStamp UNREADABLE = new FileStamp(-1, 0, 0);

    private static final boolean UNIX = File.separatorChar == '/';

    /** Follows links. Null for a folder, a pipe or a file that is gone. */
    static @Nullable FileStamp of(Path file) {
        try {
            if (UNIX) {
                Map<String, Object> facts =
                        Files.readAttributes(file, "unix:size,lastModifiedTime,ctime,isRegularFile");
                return Objects.equals(facts.get("isRegularFile"), true)
                        ? new FileStamp(
                                (Long) requireNonNull(facts.get("size")),
                                nanos(facts.get("lastModifiedTime")),
                                nanos(facts.get("ctime")))
                        : null;
            }
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            return facts.isRegularFile()
                    ? new FileStamp(facts.size(), nanos(facts.lastModifiedTime()), nanos(facts.creationTime()))
                    : null;
        } catch (NoSuchFileException gone) {
            return Files.isSymbolicLink(file) ? UNREADABLE : null;
        } catch (IOException e) {
            return UNREADABLE;
        }
    }

    private static long nanos(@Nullable Object time) {
        return ((FileTime) requireNonNull(time)).to(TimeUnit.NANOSECONDS);
    }

    /** Whether the file was written to within this time, by a clock that may be off either way. */
    boolean isYoungerThan(Duration age) {
        return Math.abs(System.currentTimeMillis() - Math.max(modified, changed) / 1_000_000) < age.toMillis();
    }
}
