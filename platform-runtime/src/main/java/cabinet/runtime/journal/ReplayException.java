package cabinet.runtime.journal;

import cabinet.runtime.failure.Reason;
import cabinet.runtime.failure.Reason.Kind;

/** A file is not a replay that can be played. */
public final class ReplayException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Reason reason;

    public ReplayException(Kind kind, Object... values) {
        reason = kind.with(values);
    }

    /** A sentence about the named file. */
    public String about(Object file) {
        return reason.about(file.toString());
    }

    @Override
    public String getMessage() {
        return reason.toString();
    }
}
