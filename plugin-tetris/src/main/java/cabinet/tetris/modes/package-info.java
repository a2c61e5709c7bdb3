/** The ways to play, their options, and the match that runs one of them tick by tick. */
@NullMarked
package cabinet.tetris.modes;

import org.jspecify.annotations.NullMarked;
