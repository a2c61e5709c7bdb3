package cabinet.runtime.journal;

/** A sealed journal: the whole run, and the state in which it ended. */
public record Replay(Journal journal, State seal) {
    public Header header() {
        return journal.header();
    }
}
