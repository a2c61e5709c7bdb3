package cabinet.host.gl;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads the shaders and fonts that ship with Cabinet. */
final class Resources {
    private Resources() {}

    static byte[] read(String name) {
        try (InputStream in = Resources.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new IllegalStateException("This installation lacks " + name);
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + name, e);
        }
    }
}
