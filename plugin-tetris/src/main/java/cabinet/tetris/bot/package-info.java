/** The computer player: move generation, search, and the pilot that presses its keys. */
@NullMarked
package cabinet.tetris.bot;

import org.jspecify.annotations.NullMarked;
