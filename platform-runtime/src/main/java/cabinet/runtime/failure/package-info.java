/** Why a game, a jar or a replay is of no use, as data that becomes a sentence where it is shown. */
@NullMarked
package cabinet.runtime.failure;

import org.jspecify.annotations.NullMarked;
