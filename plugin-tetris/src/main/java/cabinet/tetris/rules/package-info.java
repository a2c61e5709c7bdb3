/** The rules of one player's well: pieces, movement, locking, scoring and garbage. */
@NullMarked
package cabinet.tetris.rules;

import org.jspecify.annotations.NullMarked;
