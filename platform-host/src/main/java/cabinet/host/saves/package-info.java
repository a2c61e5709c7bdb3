/** Unfinished runs, the replays that they become, and the jars that both need. */
@NullMarked
package cabinet.host.saves;

import org.jspecify.annotations.NullMarked;
