package cabinet.host.cli;

/**
 * A command. Annotate the class for picocli and add it to the list in {@code Main}. A {@link BadInputException} or a
 * game's refusal ends it with status 2, and any other {@link GameFailure} with status 1; their messages are printed.
 */
public interface Subcommand {
    int DONE = 0;
    /** A game crashed or hung, a replay or check failed, or there is no window. */
    int FAILED = 1;
    /** Wrong usage or bad input. */
    int MISUSED = 2;

    /** Returns the exit status. */
    int run(Context context);
}
