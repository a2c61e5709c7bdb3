package cabinet.runtime.wire;

/** A value that lays out its own bytes, as a stored one must. Its class reads them with a static {@code read(WireReader)}. */
public interface OwnFormat {
    void write(WireWriter out);
}
