package cabinet.api;

/** A command-line program that comes with a game. */
@FunctionalInterface
public interface Tool {
    /** Runs the tool, and returns its exit status: 0 for done, 1 for a failure, 2 for wrong usage or bad input. */
    int run(Terminal terminal) throws Exception;
}
