package cabinet.host.author.check;

import java.util.List;

/**
 * A fault of one play.
 *
 * @param evidence lines that show it
 * @param ticks how much of the play it takes to show
 */
record Finding(String fault, List<String> evidence, long ticks) {}
