package cabinet.runtime.journal;

import cabinet.runtime.wire.MalformedException;

/** A journal holds something from a later release that a reader may not skip. */
final class UnknownPartException extends MalformedException {
    private static final long serialVersionUID = 1;

    UnknownPartException() {
        super("it holds something that this Cabinet does not know");
    }
}
