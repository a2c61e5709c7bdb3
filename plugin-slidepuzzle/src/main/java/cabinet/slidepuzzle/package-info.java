/** The slide puzzle's listing, and the game that joins its parts. */
@NullMarked
package cabinet.slidepuzzle;

import org.jspecify.annotations.NullMarked;
