/** Reads and writes fumen version 115, the text in which players share boards. */
@NullMarked
package cabinet.tetris.fumen;

import org.jspecify.annotations.NullMarked;
