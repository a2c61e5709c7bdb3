/** Draws the game and changes nothing. */
@NullMarked
package cabinet.slidepuzzle.view;

import org.jspecify.annotations.NullMarked;
