package cabinet.runtime.run;

import cabinet.runtime.journal.Entry;
import org.jspecify.annotations.Nullable;

/** How a game wants to be given text. An open prompt takes all that is typed. */
public record TextWanted(boolean typing, @Nullable Prompt prompt) {
    public static final TextWanted NONE = new TextWanted(false, null);

    /** What typed text comes to: the prompt's answer, itself, or nothing. */
    @Nullable
    Entry receive(Entry typed) {
        if (prompt != null) {
            return prompt.answer(typed.text()).by(typed.seat());
        }
        return typing && !typed.text().isEmpty() ? typed : null;
    }

    TextWanted closing(String topic) {
        return prompt != null && prompt.topic().equals(topic) ? new TextWanted(typing, null) : this;
    }
}
