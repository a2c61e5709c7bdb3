package cabinet.host.author.dev;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/** Where the versions of a plugin come from. One thread at a time may use it. */
public interface JarSource extends Closeable {
    /** The folder or file that the author named. */
    Path origin();

    /** Returns a value that equals the last one unless there is a new version to write. */
    Object look();

    /** Writes the version that the last look saw. */
    void write(Path jar) throws Problem, IOException;
}
