package cabinet.api;

/** Slow work, such as a search. It runs on another thread, so it must capture copies of the game's data. */
@FunctionalInterface
public interface Work {
    /** Returns the answer, of at most 1 MB. An exception ends the run as a crash. */
    String answer(Workshop workshop) throws Exception;
}
