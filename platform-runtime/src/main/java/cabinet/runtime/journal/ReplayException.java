package cabinet.runtime.journal;

/** A file is not a replay that can be played. The message says why, and reads on from the file's name. */
public final class ReplayException extends Exception {
    private static final long serialVersionUID = 1;

    public ReplayException(String message) {
        super(message);
    }
}
