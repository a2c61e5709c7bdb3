/** A board in the player's hands: controls, pushing tiles, hints and sounds. */
@NullMarked
package cabinet.slidepuzzle.play;

import org.jspecify.annotations.NullMarked;
