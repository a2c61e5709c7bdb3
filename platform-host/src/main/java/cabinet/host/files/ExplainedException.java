package cabinet.host.files;

import java.io.IOException;

/** A failure to read or write whose message is a whole sentence for the player. */
public final class ExplainedException extends IOException {
    private static final long serialVersionUID = 1;

    public ExplainedException(String sentence) {
        super(sentence);
    }

    public ExplainedException(String sentence, Throwable cause) {
        super(sentence, cause);
    }
}
