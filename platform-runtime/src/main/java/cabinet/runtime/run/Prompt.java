package cabinet.runtime.run;

import cabinet.runtime.journal.Entry;
import cabinet.runtime.text.PlainText;
import cabinet.runtime.wire.OneLine;
import cabinet.runtime.wire.Within;

/** A game's request for one line of text. */
public record Prompt(
        String topic,
        @OneLine String question,
        String initial,
        @Within(min = 1, max = Prompt.LONGEST) int maxLength) {
    static final int LONGEST = 1000;

    public Prompt {
        if (maxLength < 1 || maxLength > LONGEST) {
            throw new IllegalArgumentException("A prompt takes from 1 to 1,000 characters, not " + maxLength);
        }
        initial = fit(initial, maxLength);
    }

    /** Leaves out control characters, and whatever follows so many code points. */
    public static String fit(String text, int length) {
        int[] kept = text.codePoints()
                .filter(c -> !PlainText.isControl(c))
                .limit(length)
                .toArray();
        return new String(kept, 0, kept.length);
    }

    Entry answer(String typed) {
        return Entry.answer(topic, fit(typed.strip(), maxLength).strip());
    }
}
