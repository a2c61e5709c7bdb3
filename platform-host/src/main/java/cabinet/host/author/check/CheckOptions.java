package cabinet.host.author.check;

import cabinet.runtime.journal.Kept;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * How to check.
 *
 * @param seed of the first run of each mode
 * @param seconds of play in each run, at most
 * @param kept what the first run finds
 * @param scripts the folder for the scripts that reproduce faults
 * @param progress is told what is being played
 */
public record CheckOptions(long seed, int seconds, Kept kept, Path scripts, Consumer<String> progress) {}
