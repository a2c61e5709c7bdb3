package cabinet.runtime.text;

import java.util.Collection;

/** What the user gave cannot be used. The message names the cause, and is all that they need to see. */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    public static BadInputException unknown(String kind, String name, Collection<String> known) {
        String choices = known.isEmpty() ? "There are none." : "Known: " + String.join(", ", known) + ".";
        return new BadInputException("Unknown " + kind + " '" + PlainText.line(name, 80) + "'. " + choices);
    }
}
