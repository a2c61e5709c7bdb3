package cabinet.runtime.wire;

/** Bytes from a file or another process are not what they should be. */
public class MalformedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public MalformedException(String message) {
        super(message);
    }
}
