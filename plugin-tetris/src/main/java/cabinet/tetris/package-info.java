/** Tetris as a Cabinet plugin: its listing, and the game that joins rules, picture and sound. */
@NullMarked
package cabinet.tetris;

import org.jspecify.annotations.NullMarked;
