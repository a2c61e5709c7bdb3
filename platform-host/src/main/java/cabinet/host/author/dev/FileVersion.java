package cabinet.host.author.dev;

import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** Tells one saved state of a file from another. */
record FileVersion(long size, FileTime modified, @Nullable Object identity) {
    FileVersion(BasicFileAttributes facts) {
        this(facts.size(), facts.lastModifiedTime(), facts.fileKey());
    }
}
