/** Save slots, unfinished runs, the replays that they become, and the jars that they need. */
@NullMarked
package cabinet.host.saves;

import org.jspecify.annotations.NullMarked;
