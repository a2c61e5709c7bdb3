package cabinet.host.author.check;

import java.nio.file.Path;

/**
 * How to check.
 *
 * @param seed of the first run of each mode
 * @param seconds of play in each run, at most
 * @param scripts the folder for the scripts that reproduce faults
 */
public record CheckOptions(long seed, int seconds, Path scripts) {}
