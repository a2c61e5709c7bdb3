package cabinet.host.files;

/** Hears of whatever could not be read or saved. */
public interface ProblemListener {
    /** Called on any thread, with whole sentences for the player. */
    void tell(String sentence);
}
