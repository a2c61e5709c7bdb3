/** The part of the conformance check that runs beside the game: playing one journal in several manners. */
@NullMarked
package cabinet.runtime.trial;

import org.jspecify.annotations.NullMarked;
